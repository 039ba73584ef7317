// One way to open a file, and what the first release left with its users.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packLink } from '../../emulator/deck/link.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { EXTENSION, FROZEN, unpack } from '../corpus/packing.ts';
import { frozen } from '../frozen/samples.ts';
import { seriousFaults } from './support/axe.ts';
import { DEAL } from './support/challenges.ts';
import { type Game, inBrowser, newProfile, play, SITE } from './support/index.ts';
import { stored } from './support/storage.ts';

const textOf = (name: string) => Buffer.from(frozen(name)).toString();

async function shelf(device?: 'phone') {
  const game = await (await newProfile({ device })).visit('');
  await game.page.locator('.gallery').waitFor();
  return game;
}

async function paste(game: Game, text: string) {
  if ((await game.dialog.count()) === 0) await game.show('Open');
  await game.dialog.getByRole('textbox').fill(text);
  await game.use('Open the link');
}

inBrowser('Open', () => {
  test('on a phone takes a chain, a puzzle and a pasted message, whatever the file is called', async () => {
    const game = await shelf('phone');
    await game.show('Open');
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.openFile('attachment', frozen('chain.txt'));
    await game.accept();
    await expect.poll(game.state).toMatchObject({ scores: { Fox: 108, Owl: 598 } });

    await game.openFile(
      'From Zoë.txt',
      Buffer.from(`\uFEFF${textOf('puzzle.txt').replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    await game.accept();
    await game.until('From Zoë');

    await paste(game, 'see you at eight');
    await game.dialog.getByText('There is no Inkey link in that').waitFor();
    await paste(game, `[09:14] Ann: beat this!\n<https://example.org/inkey/?utm_source=x${DEAL}> and bring cake`);
    await game.page.getByRole('dialog', { name: 'Ann challenges you' }).waitFor();
    await game.accept();
    await paste(game, 'Try https://example.org/#/wordbox/today?utm_source=x.');
    await game.page.waitForURL(/#\/wordbox$/);
  });

  test('a drop does the same, and the shelf says what it cannot open', async () => {
    const game = await shelf();
    await game.drop('notes.txt', 'some');
    await expect.poll(game.notices).toMatch(/notes\.txt: Inkey opens a tape, a recording, a puzzle, a chain, a BASIC/);
    await game.drop('chain.txt', 'gridscrabble 1\nplayer Fox red\nFox E8 across ZZZZ\n');
    await expect.poll(game.notices).toMatch(/chain\.txt:3: .*ZZZZ/);
    await game.drop('chain.txt', frozen('chain.txt'));
    await game.accept();
    await game.reload();
    await game.perform('press Enter\nclick "Load"\nuntil "Fox and Owl"');
  });
});

inBrowser('a link with files that is no challenge', () => {
  test('cannot plant one on the player’s disk', async () => {
    const game = await play('wordbox', { files: { 'high-scores.json': '{}' } });
    await expect.poll(game.ribbon).toBe('Another game. From a link.');
    await game.show('Disk');
    expect(await game.page.getByRole('button', { name: 'Copy to my disk' }).count()).toBe(0);
  });

  test('copies only what an outside game shares', async () => {
    const { context, open } = await newProfile();
    const rom = `export default { id: 'maze', title: 'Maze', machine: 'zx81', revision: 1, load: async () => (zx) => ({
      *run() { for (;;) yield* zx.nextKey(); },
      shares: () => [{ label: 'This maze', options: {}, files: { maze: 'walls' } }],
      state: () => ({}), syncFields: [] }) };`;
    await context.route('**/maze.js', (route) => route.fulfill({ contentType: 'text/javascript', body: rom }));
    await context.route(SITE.address, async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace('</head>', '<meta name="inkey-rom" content="./maze.js"></head>');
      await route.fulfill({ contentType: 'text/html', body });
    });
    const game = await open(`#${packLink('inkey-tape 1\nrom maze\nfile "maze" "walls"\nfile "scores" "999"\n')}`);
    expect(await game.link('This maze')).toContain('#tape1=');
    await game.use('Copy to my disk');
    await expect.poll(game.notices).toBe('maze is now on your own disk.');
    expect((await stored(game.page)).maze.disk.map(([name]) => name)).toEqual(['maze']);
  });
});

inBrowser('what the first release made', () => {
  test('its links open: a replay as a replay, and each share as a challenge', async () => {
    const game = await shelf();
    await game.follow(textOf('scrambled-words.link').trim());
    await game.use('To the end');
    await expect.poll(game.state).toMatchObject({ scores: [119, 60] });
    const shares = {
      sild: ['click "Start"', { deal: 6860, piecesLeft: 40 }],
      gridscrabble: ['', { scores: { Fox: 23, Owl: 173 } }],
      wordblock: ['click "Start"', { puzzle: 'From Zoë' }],
      wordbox: ['click "Start Game"', { board: 'RLOVJ/NTMCT/ENSEC/GSINL/RAOUH' }],
    } as const;
    for (const [id, [start, state]] of Object.entries(shares)) {
      await game.follow(textOf(`${id}.link`).trim());
      expect(await game.page.content()).not.toMatch(/RLOVJ|freezer/);
      await (await game.accept()).perform(start);
      await expect.poll(game.state).toMatchObject(state);
    }
  });

  test('its saves resume from the browser’s storage, and its side games and last visits open', async () => {
    const game = await shelf();
    const { exported } = unpack(join(FROZEN, '0.1.0', `hosts${EXTENSION}`));
    await stored(game.page, { ...JSON.parse(exported.file).saves, ...JSON.parse(textOf('saves.json')).saves });
    const ends = {
      'scrambled-words': { scores: [119, 60] },
      sild: { deal: 6860, piecesLeft: 35 },
      gridscrabble: { scores: { Fox: 23, Owl: 173 } },
      wordblock: { puzzle: 'Puzzle 1', score: 1060 },
      wordbox: { players: [{ words: ['SEISE', 'ARSONIST'] }] },
    };
    for (const { id } of CATALOGUE) {
      await game.follow(`#/${id}`);
      await expect.poll(game.state).toMatchObject(ends[id]);
    }
    const others = exported.entries.map(({ key }) => key).filter((key) => key.includes('/'));
    expect(others.join()).toMatch(/\/side\/.*\/last-visit|\/last-visit.*\/side\//);
    for (const key of others) {
      const isSide = key.includes('/side/');
      await game.follow(isSide ? `#/${key}` : `#/${key}/replay`);
      expect([await game.mode(), await game.notices()], key).toEqual([isSide ? 'side' : 'watching', '']);
    }
    expect(Object.keys(await stored(game.page)).join()).not.toContain('set-aside');
  });
});
