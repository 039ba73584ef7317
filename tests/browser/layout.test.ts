// How the layout behaves. viewports.test.ts looks at how it fits.

import { expect, test } from 'vitest';
import { centreOf } from '../../emulator/index.ts';
import { encodePuzzle } from '../../roms-src/wordblock/file/code.ts';
import { cellOf, layOut } from '../../roms-src/wordblock/rules/layout.ts';
import { SCREENS } from './support/devices.ts';
import { type Game, inBrowser, play } from './support/index.ts';
import { faultsOf, settle } from './support/layout.ts';
import { ID, nextWord, startSolo } from './support/scrambled-words.ts';

const CHAIN = 'gridscrabble 1\nremixes 4\nplayer Fox red\nplayer Owl cyan\n';
const onPhone = (width: number, height: number) =>
  ({ device: 'phone', context: { viewport: { width, height } } }) as const;
const box = (game: Game, selector: string) => game.page.locator(selector).first().boundingBox();
const showsKeys = (game: Game) => () => game.page.locator('.keys').isVisible();

async function gridscrabbleTurn(width: number, height: number): Promise<Game> {
  const game = await play('gridscrabble', onPhone(width, height));
  await game.drop('chain.txt', CHAIN);
  await game.click('Everyone is here');
  await expect.poll(game.state).toMatchObject({ screen: 'turn' });
  await game.use('Dismiss');
  await settle(game.page);
  return game;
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
    await game.hands.down(centreOf(await box(game, '.actions button:text-is("Menu")')), 'left');
    await expect.poll(() => game.ask('wantsKeys')).toBe(false);
    await settle(game.page);
    expect([await showsKeys(game)(), await box(game, '.screen')]).toEqual([true, before]);
    await game.hands.up('left');
    await expect.poll(showsKeys(game)).toBe(false);
  });

  test('each letter of a jumble has a button, and the raw keyboard sees one that is held', async () => {
    const game = await play(ID, { device: 'phone', seed: 1, options: { keyboard: 'raw' } });
    await game.speed(4);
    const hold = async (label: string, isDone: () => Promise<unknown>) => {
      await game.hands.down(centreOf(await box(game, `.actions button:text-is("${label}")`)), 'left');
      await expect.poll(isDone).toBeTruthy();
      await game.hands.up('left');
    };
    await hold('Start', async () => (await game.state()).screen === 'names');
    await game.page.keyboard.press('Enter');
    for (; (await game.state()).screen === 'names'; await game.wait(30)) await game.page.keyboard.press('Enter');
    await game.speed(1);
    const word = await nextWord(game);
    expect(new Set(word).size, `${word} has a letter twice`).toBeLessThan(word.length);
    const { scramble } = await game.state();
    await expect.poll(() => game.page.locator('.actions .letter').allTextContents()).toEqual([...String(scramble)]);
    await hold(word[0], async () => String((await game.state()).typed).startsWith(word[0]));
  });

  test('a drag works inside the close-up', async () => {
    const game = await gridscrabbleTurn(390, 664);
    const { x, y } = await game.ask<{ x: number; y: number }>('zoom');
    const [from, to] = await game.pagePoints([
      { x: x + 20, y: y + 12 },
      { x: x + 100, y: y + 28 },
    ]);
    expect(from.y).toBeGreaterThan((await box(game, '.close-up')).y);
    await game.hands.down(from, 'left');
    await game.hands.move(to);
    await game.hands.up('left');
    const square = `${String.fromCharCode(65 + (x + 80) / 8)}${(y + 24) / 8} `;
    await expect.poll(async () => (await game.state()).cursor).toMatch(square);
  });

  test('a letter can be dragged from the display to a block in the close-up', async () => {
    const text = 'Hi there';
    const game = await play('wordblock', {
      ...onPhone(390, 664),
      options: { open: 'a' },
      files: { a: encodePuzzle(text) },
    });
    await expect.poll(game.state).toMatchObject({ status: 'playing' });
    const [from] = await game.pagePoints([{ label: 'I', match: 1 }]);
    const [to] = await game.pagePoints([centreOf(cellOf(layOut(text), 1))]);
    expect(to.y).toBeGreaterThan((await box(game, '.close-up')).y);
    await game.hands.down(from, 'left');
    await game.hands.move({ x: from.x, y: from.y - 30 });
    await game.hands.move(to);
    await game.hands.up('left');
    await expect.poll(game.state).toMatchObject({ shown: '_i _____' });
  });

  test.each([
    [320, 568],
    [568, 320],
  ])('a notice covers nothing at %d x %d', async (width, height) => {
    const game = await play(ID, onPhone(width, height));
    await startSolo(game);
    await game.drop('a-file-with-a-long-name.bin', new Uint8Array([0, 1, 2]));
    await expect.poll(game.notices).toContain('on the disk');
    await expect.poll(() => faultsOf(game.page)).toEqual([]);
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
});
