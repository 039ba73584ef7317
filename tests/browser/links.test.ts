// Links, from one person's browser to another's.

import { expect, test } from 'vitest';
import { packLink } from '../../emulator/deck/link.ts';
import { encodePuzzle } from '../../roms-src/wordblock/file/code.ts';
import { DEVICES, type Game, inBrowser, linkTo, newProfile, play } from './support/index.ts';
import { answer, HOME, ID, startSolo } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

inBrowser.each(DEVICES)('a link, on the %s', (device) => {
  test('replays for a stranger, carries no file that the run never read, and leaves their save untouched', async () => {
    const sender = await play(ID, { device });
    await sender.drop('diary.txt', 'private');
    await startSolo(sender);
    await answer(sender);
    await sender.use('Pause');
    await sender.use('Share');
    await expect.poll(() => sender.dialog.innerText()).toMatch(/every key.*has no files/s);
    const link = await sender.link('Replay');

    const profile = await newProfile({ device, seed: 5 });
    const owner = await profile.open(HOME);
    const word = await startSolo(owner);
    await owner.type(word[0]);
    await owner.page.close({ runBeforeUnload: true });

    const guest = await profile.open(link);
    const saves = await stored(guest.page);
    await expect.poll(guest.ribbon).toBe('Replay. From a link.');
    await guest.use('To the end');
    await expect.poll(guest.state).toEqual(await sender.state());
    expect(await guest.ask('tape')).not.toContain('private');
    await guest.use('Play from here');
    await answer(guest);
    await guest.page.waitForURL(/\/side\//);
    expect((await stored(guest.page))[ID]).toEqual(saves[ID]);

    await guest.use('Back to my game');
    await expect.poll(guest.state).toMatchObject({ typed: word[0], wordsPlayed: 0 });
  });

  test('that is cut off, too new or unpacks past the limit gets a message, and the game goes on', async () => {
    const game = await play(ID, { device });
    const word = await startSolo(game);
    await game.use('Pause');
    const good = linkTo('sild', { options: { deal: '7' } });
    const bad: [string, RegExp][] = [
      [good.slice(0, -6), /cut off or damaged/],
      [good.replace('tape1', 'tape2'), /needs a newer Inkey/],
      [`#${packLink(`inkey-tape 1\nrom ${ID}\n${'#'.repeat(17 * 1024 * 1024)}`)}`, /unpacks to too much.*16 MB/],
    ];
    for (const [link, message] of bad) {
      await game.follow(link);
      await expect.poll(game.notices).toMatch(message);
      await game.use('Dismiss');
    }
    expect(new URL(game.page.url()).hash).toBe(HOME);
    await game.type(word);
    await expect.poll(game.state).toMatchObject({ wordsPlayed: 1 });

    const stranger = await (await newProfile({ device })).visit(bad[0][0]);
    await expect.poll(stranger.notices).toMatch(bad[0][1]);
    await stranger.page.locator('.gallery').waitFor();
  });
});

inBrowser('markup in a name', () => {
  const images = (game: Game) => game.page.locator('img').count();

  test('of a player in a chain is only text', async () => {
    const chain = `gridscrabble 1\nplayer "${MARKUP}" red\n`;
    const game = await play('gridscrabble', { options: { open: 'a.txt' }, files: { 'a.txt': chain } });
    await game.until('<img src=x');
    await game.drop('b.txt', 'gridscrabble 1\nplayer "<img src=x>" red\nplayer <b>Owl cyan\n');
    await game.dialog.getByText('<img src=x>').first().waitFor();
    await game.accept('<img src=x>');
    await game.perform('press E\nuntil "type any word"\ntype "grid\\n\\n"');
    await expect.poll(() => game.page.getByRole('log').innerText()).toContain('<img src=x>: GRID');
    expect(await images(game)).toBe(0);
  });

  test('of a file, a puzzle or a chapter is only text', async () => {
    const game = await play('wordblock', { options: { open: MARKUP }, files: { [MARKUP]: encodePuzzle(MARKUP) } });
    await expect.poll(game.ribbon).toBe('Another game. From a link.');
    for (const dialog of ['Share', 'Disk']) {
      await game.use(dialog);
      await game.page.getByRole('dialog').getByText(MARKUP).first().waitFor();
      expect(await images(game)).toBe(0);
      await game.use('Close');
    }
    await game.drop(`${MARKUP}.tape`, `inkey-tape 1\nrom wordblock\nwait 1\nexpect "${MARKUP}"\n`);
    await game.page.getByRole('alert').getByText(`${MARKUP}.tape:4`).waitFor();
    expect(await images(game)).toBe(0);
  });
});
