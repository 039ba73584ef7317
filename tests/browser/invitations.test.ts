// What the page does with a challenge that arrives, and with one that is to be sent.

import { expect, test } from 'vitest';
import { readLink } from '../../emulator/deck/link.ts';
import { Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { frozen } from '../frozen/samples.ts';
import { keysFor, winningMoves } from '../roms-src/sild/moves.ts';
import { seriousFaults } from './support/axe.ts';
import { challengeTo, DEAL, GIVE_UP_SILD } from './support/challenges.ts';
import { type Game, inBrowser, newProfile, play, SITE } from './support/index.ts';
import { HOME, ID } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboardOf = ({ page }: Game) => page.evaluate(() => navigator.clipboard.readText());

inBrowser('an invitation', () => {
  test('waits through a reload, and Not now stores nothing', async () => {
    const game = await (await newProfile({ device: 'phone' })).open(DEAL);
    await game.reload();
    expect(await game.dialog.innerText()).toMatch(/Ann challenges you.*Medium deal 636.*Ann\s+gave up/s);
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.dialog.getByLabel('Your name').fill('Bob');
    await game.use('Not now');
    await expect.poll(game.address).toBe('#/sild');
    await game.until('Walkthrough');
    await game.reload();
    expect([await game.dialog.count(), await stored(game.page)]).toEqual([0, {}]);
  });

  test('to a chain that has ended offers its result, and challenges nobody', async () => {
    const chain =
      'gridscrabble 1\nlexicon 1\nremixes 2\nplayer Ann red\nplayer Cy cyan\nAnn E8 across GRID\nCy G6 down SKI\n';
    const game = await (await newProfile()).open(challengeTo('gridscrabble', chain, 'from a1 "Ann"\n'));
    expect(await game.dialog.innerText()).toMatch(/Ann sends a finished game.*won with.*See the results/s);
    expect(await game.dialog.innerText()).not.toContain('Your name');
    await game.accept();
    await expect.poll(game.state).toMatchObject({ screen: 'result' });
  });

  test('is played on the player’s own disk, and its link keeps its meaning after the next deal', async () => {
    const game = await (await (await newProfile()).open(DEAL)).accept('Bob');
    await game.click('Start');
    const [[first], ...rest] = winningMoves('medium', 636);
    await game.press(...keysFor(first));
    await expect.poll(game.state).toMatchObject({ piecesLeft: 39 });
    await game.reload();
    await expect.poll(game.state).toMatchObject({ screen: 'play', deal: 636, piecesLeft: 39 });
    for (const [move] of rest) await game.press(...keysFor(move));
    await game.until('MATCHED!');
    await game.perform('type "mn"');
    await expect.poll(async () => (await game.state()).deal).not.toBe(636);
    await game.perform('type "mts"\nuntil "122"');

    await game.follow(DEAL);
    await game.until('Medium deal 636');
    expect([await game.ribbon(), await game.page.title()]).toEqual(['', 'Sild · Inkey']);
    await game.follow(challengeTo('sild', '1 easy 1'));
    expect(await game.dialog.innerText()).not.toContain('Your name');
  });

  test('says whose result was left out, and a bad challenge or name gets a message', async () => {
    const link = challengeTo('sild', '1 medium 636', 'result a1 "<b>Ann" "1t"\nresult e5 "Eve" "9z"\n');
    const game = await (await newProfile({ context: { colorScheme: 'dark' } })).open(link);
    expect(await game.standings()).toEqual([expect.stringContaining('<b>Ann')]);
    expect(await game.dialog.innerText()).toMatch(/Eve’s result was left out: \w/);
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.dialog.getByLabel('Your name').fill('Bartholomew the 2nd');
    await game.press('Enter');
    await expect.poll(() => game.dialog.getByRole('status').innerText()).toContain('1 to 12 visible characters');
    await game.use('Not now');

    await game.follow(challengeTo('sild', '1 medium 0'));
    expect(await game.notices()).toMatch(/cannot be opened.*deal/);
    await game.follow(link.slice(0, -9));
    await expect.poll(game.notices).toContain('cut off or damaged');
    expect([game.address(), await stored(game.page)]).toEqual(['#/sild', {}]);
  });

  test('that puts a game aside says so, and the way back survives a reload', async () => {
    const game = await play(ID);
    await game.drop('saves.json', frozen('saves.json'));
    await expect.poll(game.notices).toContain('Imported');
    const before = { scores: [119, 60], wordsPlayed: 3 };
    await game.follow(`${HOME}/today`);
    expect(await game.dialog.innerText()).toContain('It will be put aside');
    await game.accept();
    await game.until('WORDS OF THE DAY');
    await game.reload();
    await expect.poll(game.ribbon).toMatch(/^Put aside\./);
    await game.use('Go back to it');
    await expect.poll(game.state).toMatchObject(before);
    await expect.poll(game.ribbon).toBe('');
  });

  test('in an embed leads to the full player', async () => {
    const game = await (await newProfile()).open(`?embed&utm_source=x${DEAL}`);
    const way = game.dialog.getByRole('link', { name: 'Open in Inkey' });
    expect([await way.getAttribute('href'), await way.getAttribute('target')]).toEqual([SITE.address + DEAL, '_blank']);
    expect(await game.dialog.getByRole('button', { name: 'Accept' }).count()).toBe(0);
  });
});

inBrowser('an address', () => {
  test('means the same whatever a tracker adds, and no link repeats that', async () => {
    const game = await (await newProfile()).open(`?fbclid=x${DEAL}?utm_source=x&utm_medium=y`);
    await game.accept('Bob');
    expect(await game.link()).toMatch(new RegExp(`^${SITE.address}#challenge1=[\\w-]+$`));
    for (const added of ['?utm_source=x', '&utm_source=x', '%3Futm_source%3Dx', '#xtor=RSS-1', '/', '.']) {
      await game.follow(`#/sild${added}`);
      expect([await game.notices(), game.page.url()]).toEqual(['', `${SITE.address}#/sild`]);
    }
    for (const fragment of ['#_=_', '#/?utm_source=x', '#.XyZ123']) {
      await game.follow(fragment);
      expect([await game.notices(), await game.page.locator('.gallery').count()]).toEqual(['', 1]);
    }
  });
});

inBrowser('Share', () => {
  test('from the game is about the challenge alone, asks once for a name, and copies the result', async () => {
    const game = await (await (await newProfile({ context: CLIPBOARD })).open(DEAL)).accept();
    await game.perform(`${GIVE_UP_SILD}\nclick "Send"`);
    await game.dialog.getByLabel('Your name').fill('Bob');
    await game.press('Enter');
    await game.use('Copy link');
    await game.dialog.getByText('Copied.').waitFor();
    const link = await clipboardOf(game);
    expect(await game.dialog.innerText()).not.toMatch(/replay|embed/i);
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.use('Copy result');
    await expect.poll(() => clipboardOf(game)).toMatch(/^Sild: Medium deal 636\n.*Bob: gave up.*Ann: gave up/s);
    expect((await clipboardOf(game)).split('\n').at(-1)).toBe(link);

    await game.use('Change my name');
    const renamed = readLink(await game.link(/./, 'Rob'), CATALOGUE).header.challenge;
    expect(renamed.from).toEqual({ id: readLink(link, CATALOGUE).header.challenge.from.id, name: 'Rob' });

    await game.show('Share');
    const file = await game.download('Save as file');
    expect(file.name).toBe('Medium deal 636.tape');
    await game.use('Share a replay…');
    const replay = game.page.getByRole('dialog', { name: 'Share a replay' });
    await expect.poll(() => replay.innerText()).toMatch(/Spoiler: it gives away Medium deal 636.*Names in it: Ann/s);
    expect(await seriousFaults(game.page)).toEqual([]);

    const friend = await (await newProfile({ seed: 2 })).visit('');
    await friend.openFile(file.name, file.bytes);
    await friend.page.getByRole('dialog', { name: 'Rob challenges you' }).waitFor();
  });

  test('from a rewind that was played on carries no result', async () => {
    const game = await (await (await newProfile()).open(DEAL)).accept('Bob');
    await game.wait(5);
    await game.use('To the start');
    await game.use('Play from here');
    await game.perform(GIVE_UP_SILD);
    expect(await (await game.show('Share')).innerText()).toContain('It goes without results');
    expect(readLink(await game.link(), CATALOGUE).header.challenge.results).toEqual([]);
  });

  test('sends a replay that is too long for a link as a file', async () => {
    const game = await play(ID);
    // Keys, since a link smooths the pointer's moves away.
    const random = new Random(1);
    const noise = Array.from({ length: 9000 }, () => `press ${String.fromCodePoint(0x4e00 + random.int(20_000))}`);
    await game.drop('long.tape', `inkey-tape 1\nrom sild\n${noise.join('\n')}\nwait 1\n`);
    await expect.poll(game.ribbon).toBe('Replay. From long.tape.');
    await game.show('Share');
    await game.dialog.getByText('too long for a link').waitFor();
    expect((await game.download('Save as file')).bytes.toString()).toContain(noise.at(-1));
  });
});
