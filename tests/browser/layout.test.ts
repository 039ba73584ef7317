// How the layout behaves. viewports.test.ts looks at how it fits.

import { expect, test } from 'vitest';
import { Deck, findRom } from '../../emulator/host.ts';
import { centreOf, Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { cellOf, layOut } from '../../roms-src/wordblock/rules/layout.ts';
import { player as gridscrabble } from '../endurance/players/gridscrabble.ts';
import { ANSWERS } from '../endurance/players/wordblock.ts';
import { SCREENS } from './support/devices.ts';
import { Game } from './support/game.ts';
import { inBrowser, play } from './support/index.ts';
import { faultsOf, settle } from './support/layout.ts';
import { ID, nextWord } from './support/scrambled-words.ts';

const onPhone = (width: number, height: number) =>
  ({ device: 'phone', context: { viewport: { width, height } } }) as const;
const box = (game: Game, selector: string) => game.page.locator(selector).first().boundingBox();
const showsKeys = (game: Game) => () => game.page.locator('.keys').isVisible();

async function gridscrabbleTurn(width: number, height: number): Promise<Game> {
  // A real keyboard sets the game up, so that nobody has pressed Keys.
  const game = await play('gridscrabble', { context: { ...SCREENS.phone, viewport: { width, height } } });
  await game.speed(4);
  const random = new Random(1);
  for (let deck = await game.deck(); deck.state().screen !== 'turn'; deck = await game.deck())
    await game.perform(gridscrabble.act(deck, random));
  await settle(game.page);
  return new Game(game.page, 'phone');
}

async function rawTapeToALetterTwice(): Promise<string> {
  for (let seed = 1; ; seed++) {
    const deck = await Deck.record(findRom(CATALOGUE, ID), { seed, options: { keyboard: 'raw' } });
    deck.perform('press Enter\ntype "Ada\\n\\n"\nuntil "TIME"');
    const scramble = String(deck.state().scramble);
    if (new Set(scramble).size < scramble.length) return deck.tape();
  }
}

inBrowser('on a phone', () => {
  test('the keys come for a turn, stay through the round, and leave for the menu', async () => {
    const game = await gridscrabbleTurn(390, 664);
    const places = () => Promise.all(['.screen', '.close-up', '.actions', '.keys'].map((part) => box(game, part)));
    await expect.poll(showsKeys(game)).toBe(true);
    const before = await places();
    await game.type('grid');
    await game.action('Play');
    await expect.poll(game.state).toMatchObject({ screen: 'confirm' });
    await settle(game.page);
    expect(await places()).toEqual(before);
    await game.action('Yes!');
    await expect.poll(game.state).toMatchObject({ screen: 'turn', turn: 'Owl' });
    await settle(game.page);
    expect(await places()).toEqual(before);
    await game.action('Menu');
    await expect.poll(showsKeys(game)).toBe(false);
  });

  test('keys that the player has opened stay, until the player closes them', async () => {
    const game = await play('sild', onPhone(390, 664));
    expect(await showsKeys(game)()).toBe(false);
    await game.use('Keys');
    await game.action('Play');
    await game.until('Score');
    await game.use('Tape');
    await game.use('Tape');
    await expect.poll(showsKeys(game)).toBe(true);
    await game.use('Keys');
    await expect.poll(showsKeys(game)).toBe(false);
  });

  test.each([
    ['wordblock', 'click "Puzzle Coder"\nuntil "Type a text"\ntype "a"\npress Cmd+S\nuntil "Cancel"'],
    ['gridscrabble', 'press Enter\nclick "New game"\nclick "Add player"'],
  ])('a text field of %s brings the keys', async (id, steps) => {
    const game = await play(id, { context: SCREENS.phone });
    expect(await showsKeys(game)()).toBe(false);
    await game.perform(steps);
    await expect.poll(showsKeys(game)).toBe(true);
  });

  test('nothing moves while a finger is down', async () => {
    const game = await gridscrabbleTurn(375, 553);
    const before = await box(game, '.screen');
    await expect.poll(() => game.page.evaluate(() => window.inkeyProbe.isStray({ key: 'Escape' }))).toBe(false);
    await game.hands.down(centreOf(await box(game, '.actions button:text-is("Menu")')), 'left');
    await expect.poll(() => game.ask('wantsKeys')).toBe(false);
    await settle(game.page);
    expect([await showsKeys(game)(), await box(game, '.screen')]).toEqual([true, before]);
    await game.hands.up('left');
    await expect.poll(showsKeys(game)).toBe(false);
  });

  test('each letter of a jumble has a button, and the raw keyboard sees one that is held', async () => {
    const game = await play(ID, { device: 'phone' });
    await game.drop('twice.tape', await rawTapeToALetterTwice());
    await expect.poll(game.mode).toBe('watching');
    await game.use('To the end');
    await game.use('Play from here');
    const word = await nextWord(game);
    const { scramble } = await game.state();
    await expect.poll(() => game.page.locator('.actions .letter').allTextContents()).toEqual([...String(scramble)]);
    await game.wait(50);
    await game.hands.down(centreOf(await box(game, `.actions button:text-is("${word[0]}")`)), 'left');
    await expect.poll(async () => (await game.state()).typed).toMatch(word[0]);
    await game.hands.up('left');
  });

  test('a drag works inside the close-up', async () => {
    const game = await gridscrabbleTurn(390, 664);
    const { x, y } = await game.ask<{ x: number; y: number }>('zoom');
    const path = [
      { x: x + 20, y: y + 12 },
      { x: x + 100, y: y + 28 },
    ];
    const [from] = await game.pagePoints(path);
    expect(from.y).toBeGreaterThan((await box(game, '.close-up')).y);
    await game.drag(path);
    const square = `${String.fromCharCode(65 + (x + 80) / 8)}${(y + 24) / 8} `;
    await expect.poll(async () => (await game.state()).cursor).toMatch(square);
  });

  test('a letter can be dragged from the display to a block in the close-up', async () => {
    const text = ANSWERS.get('Puzzle 1');
    const game = await play('wordblock', onPhone(390, 664));
    await game.perform('click "WORDBLOCK"\nuntil "Welcome to"\nclick "File"\nclick "Open…"\nclick "Puzzle 1"');
    await game.action('Open');
    await expect.poll(game.state).toMatchObject({ status: 'playing' });
    await game.wait(60);
    const [from] = await game.pagePoints(['H']);
    const [to] = await game.pagePoints([centreOf(cellOf(layOut(text), 1))]);
    expect(to.y).toBeGreaterThan((await box(game, '.close-up')).y);
    await game.hands.down(from, 'left');
    await game.hands.move({ x: from.x, y: from.y - 30 });
    await game.hands.move(to);
    await game.hands.up('left');
    await expect.poll(async () => (await game.state()).shown).toMatch(/^_h_ _/);
  });

  test.each([
    [320, 568],
    [568, 320],
  ])('a notice covers nothing at %d x %d', async (width, height) => {
    const game = await play(ID, onPhone(width, height));
    await game.drop('replay.tape', `inkey-tape 1\nrom ${ID}\nwait 1s\n`);
    await expect.poll(game.mode).toBe('watching');
    await game.drop('broken.tape', 'inkey-tape 1\nrom nothing-of-the-kind\n');
    await expect.poll(game.notices).toContain('nothing-of-the-kind');
    expect(await faultsOf(game.page)).toEqual([]);
  });

  test('the page keeps above the phone’s own keyboard, and clear of its notch', async () => {
    const game = await play(ID, onPhone(750, 342));
    const session = await game.page.context().newCDPSession(game.page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
    await expect.poll(() => box(game, '.stage')).toEqual({ x: 47, y: 44, width: 656, height: 277 });
    expect(await faultsOf(game.page)).toEqual([]);

    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
    await game.page.setViewportSize({ width: 390, height: 664 });
    // No test can raise a phone's keyboard, so this reports what one does.
    await game.page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 360 });
      visualViewport.dispatchEvent(new Event('resize'));
    });
    await expect.poll(() => box(game, '.stage')).toEqual({ x: 0, y: 0, width: 390, height: 360 });
    expect([await faultsOf(game.page), await showsKeys(game)()]).toEqual([[], false]);
  });
});

inBrowser('on a desktop', () => {
  test('the case gives way to the display, Keys brings it back, and Screen only is remembered', async () => {
    const game = await play('wordbox', { context: { viewport: { width: 1440, height: 800 } } });
    const width = async () => (await box(game, '.screen')).width;
    expect([await width(), await showsKeys(game)()]).toEqual([1280, false]);
    await game.use('Keys');
    await expect.poll(width).toBe(640);
    expect(await showsKeys(game)()).toBe(true);
    await game.use('Keys');

    await game.use('Screen only');
    await game.page.setViewportSize({ width: 1920, height: 950 });
    await game.page.reload();
    await game.ready();
    await expect.poll(width).toBe(1920);
    await game.use('Screen only');
    await game.page.locator('.machine.cased').waitFor();
  });

  test('where the machine fills the window, the bar leads down to the deck', async () => {
    const game = await play('sild', { context: { viewport: { width: 1280, height: 720 } } });
    const isInView = async () => (await box(game, '.deck')).y < 600;
    expect(await isInView()).toBe(false);
    await game.use('Tape');
    await expect.poll(isInView).toBe(true);
  });
});
