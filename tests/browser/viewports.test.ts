// Each main screen of each game, in each of twelve viewports. Set INKEY_PICTURES to a folder to see them.

import { expect, test } from 'vitest';
import { Deck } from '../../emulator/deck/deck.ts';
import { Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { playerOf } from '../endurance/player.ts';
import { VIEWPORTS } from '../support/viewports.ts';
import { SCREENS } from './support/devices.ts';
import { type Game, inBrowser, play } from './support/index.ts';
import { faultsOf, settle } from './support/layout.ts';

/** In the order in which a game reaches them. Its result is reached by tape. */
const MAIN_SCREENS = {
  'scrambled-words': {
    title: ({ screen }) => screen === 'title',
    names: ({ screen }) => screen === 'names',
    word: ({ screen }) => screen === 'word',
  },
  sild: { title: ({ screen }) => screen === 'title', table: ({ piecesLeft }) => piecesLeft > 0 && piecesLeft < 39 },
  gridscrabble: {
    title: ({ screen }) => screen === 'title',
    setup: ({ screen }) => screen === 'setup',
    turn: ({ screen, remix }) => screen === 'turn' && remix > 0,
  },
  wordblock: { desktop: ({ screen }) => screen === 'desktop', puzzle: ({ sequence }) => sequence > 0 },
  wordbox: { welcome: ({ screen }) => screen === 'welcome', play: ({ players }) => players[0]?.words.length > 0 },
};

/** The screens whose targets are small, and the viewports in which they are. */
const NEEDS_A_CLOSE_UP = {
  'gridscrabble turn': (width, height) => Math.min(width, height) < 600,
  'wordblock puzzle': (width, height) => width < 600 && height > width,
  'wordbox play': (width, height) => width < 600 && height > width,
  'wordbox keys': (width, height) => width < 600 && height > width,
};

async function lookInEveryViewport({ page }: Game, name: string): Promise<void> {
  for (const { width, height, name: size } of VIEWPORTS) {
    await page.setViewportSize({ width, height });
    expect.soft(await faultsOf(page), `${name} at ${size}`).toEqual([]);
    if (NEEDS_A_CLOSE_UP[name]?.(width, height))
      expect.soft(await page.locator('.close-up').isVisible(), `the close-up of ${name} at ${size}`).toBe(true);
    const folder = process.env.INKEY_PICTURES;
    if (folder) await page.screenshot({ path: `${folder}/${name} ${size}.png`, scale: 'css' });
  }
  await page.setViewportSize(SCREENS.phone.viewport);
}

async function wholeGame(rom): Promise<string> {
  const [player, random] = [await playerOf(rom), new Random(1)];
  const deck = await Deck.record(rom, { seed: 1 });
  while (!player.isOver(deck)) deck.perform(player.act(deck, random));
  return deck.tape();
}

inBrowser('nothing is hidden, overlapped or too small', () => {
  test.each(CATALOGUE)('in $id', async (rom) => {
    // The page is a phone's, but a mouse and a keyboard get through the game sooner and leave the Keys switch alone.
    const game = await play(rom.id, { context: SCREENS.phone });
    const [player, random] = [await playerOf(rom), new Random(1)];
    const keys = game.page.locator('.keys');
    await game.speed(4);
    for (const [name, isReached] of Object.entries(MAIN_SCREENS[rom.id])) {
      for (let deck = await game.deck(); !isReached(deck.state()); deck = await game.deck())
        await game.perform(player.act(deck, random));
      // A key that is pressed sets the tape going again.
      await game.page.locator('.transport [aria-label="Pause"]').dispatchEvent('click');
      await lookInEveryViewport(game, `${rom.id} ${name}`);
      expect(await keys.isVisible(), `the keys at ${name}`).toBe(await game.ask('wantsKeys'));
      await game.page.locator('.transport [aria-label="Play"]').dispatchEvent('click');
    }

    await game.page.locator('.transport [aria-label="Pause"]').dispatchEvent('click');
    const wasClosed = !(await keys.isVisible());
    if (wasClosed) await game.use('Keys');
    await lookInEveryViewport(game, `${rom.id} keys`);
    await game.use('Other keys');
    await game.use('More');
    await lookInEveryViewport(game, `${rom.id} more`);
    await game.use('More');
    if (wasClosed) await game.use('Keys');

    await game.drop('whole.tape', await wholeGame(rom));
    await expect.poll(game.mode).toBe('watching');
    // The tape is in the deck before the page has been rebuilt for it.
    await game.page.locator('.ribbon').waitFor();
    await (await game.ready()).use('To the end');
    await game.ready();
    await game.page.locator('.ribbon').waitFor();
    await lookInEveryViewport(game, `${rom.id} replay`);
    await game.use('Play from here');
    await expect.poll(game.mode).not.toBe('watching');
    await lookInEveryViewport(game, `${rom.id} result`);
  });
});

inBrowser('with a mouse', () => {
  test('the ribbon shows its heading and its buttons, and covers nothing, in a narrow window', async () => {
    const game = await play('scrambled-words');
    await game.drop('short.tape', 'inkey-tape 1\nrom scrambled-words\nwait 9\n');
    await expect.poll(game.ribbon).toContain('Replay.');
    for (const width of [800, 959, 960, 1100, 1240]) {
      await game.page.setViewportSize({ width, height: 700 });
      await settle(game.page);
      const [ribbon, words, heading, button, tools] = await Promise.all(
        ['.ribbon', '.ribbon p', '.ribbon strong', '.ribbon button:visible', '.bar .tools'].map((selector) =>
          game.page.locator(selector).last().boundingBox(),
        ),
      );
      const rightOf = (box) => box.x + box.width;
      expect.soft(rightOf(heading), `the heading at ${width}`).toBeLessThan(rightOf(words));
      expect.soft(rightOf(button), `the last button at ${width}`).toBeLessThan(rightOf(ribbon));
      const isClear = rightOf(ribbon) <= tools.x || ribbon.y >= tools.y + tools.height;
      expect.soft(isClear, `clear of the tools at ${width}`).toBe(true);
    }
  });
});
