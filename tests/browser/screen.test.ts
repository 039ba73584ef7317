import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { middleOf, SLOT_AREAS, TRASH } from '../../roms-src/sild/screens/view/layout.ts';
import { canvasPixels } from './support/canvas.ts';
import { launchChromium } from './support/chromium.ts';
import { Game } from './support/game.ts';
import { DEVICES, inBrowser, play, SITE } from './support/index.ts';
import { answer, HOME, ID, startSolo } from './support/scrambled-words.ts';

const SILD_DEAL = { options: { deal: '7' } };
const box = (game: Game, selector: string) => game.page.locator(selector).boundingBox();
const terminalText = (game: Game) => async () =>
  (await game.page.locator('.xterm-rows').innerText()).replace(/\s/g, '');

inBrowser('the canvas', () => {
  test.each([1, 1.25, 1.5])('has whole device pixels at a pixel ratio of %d', async (deviceScaleFactor) => {
    const game = await play(ID, { context: { deviceScaleFactor } });
    const { x, y, width, height } = await box(game, '.screen > canvas');
    const scale = (width * deviceScaleFactor) / 256;
    expect(scale).toBeCloseTo(Math.round(scale), 2);
    const clip = { x: x + 8, y: y + 8, width: width - 16, height: height - 16 };
    const { data } = PNG.sync.read(await game.page.screenshot({ clip }));
    expect(new Set(data)).toEqual(new Set([0, 255]));
  });

  test('is fitted again when the window changes, and in full screen', async () => {
    const game = await play(ID);
    const width = async () => (await box(game, '.screen > canvas')).width;
    expect(await width()).toBe(768);
    await game.page.setViewportSize({ width: 1920, height: 1200 });
    await expect.poll(width).toBe(1024);
    await game.use('Full screen');
    await expect.poll(() => game.page.locator('.machine.bare').count()).toBe(1);
    expect((await width()) % 256).toBe(0);
    await game.use('Leave full screen');
    await expect.poll(() => game.page.locator('.machine.cased').count()).toBe(1);
  });

  test('makes room for the actions as soon as the options choose a finger', async () => {
    const game = await play('sild');
    expect(await game.page.locator('.actions').isVisible()).toBe(false);
    await game.use('Options');
    await (await game.control('Pointer', 'combobox')).selectOption('finger');
    await game.use('Restart');
    await game.page.locator('.actions button').first().waitFor();
  });

  test('fills the width of a phone, with actions of 44 px', async () => {
    const game = await play('sild', { device: 'phone', ...SILD_DEAL });
    expect(await box(game, '.screen > canvas')).toMatchObject({ x: 0, width: 390 });
    await game.page.locator('.actions button').first().waitFor();
    for (const action of await game.page.locator('.actions button').all()) {
      const { width, height } = await action.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });

  test('shows the Psion’s green glass, and remembers its backlight', async () => {
    const game = await play('wordbox');
    const hasColour = async (colour: string) => (await canvasPixels(game)).includes(Buffer.from(`${colour}ff`, 'hex'));
    expect([await hasColour('99aa88'), await hasColour('a8d8c4')]).toEqual([true, false]);
    await game.use('Fn');
    await game.use('Space');
    await game.page.reload();
    await game.ready();
    expect([await hasColour('99aa88'), await hasColour('a8d8c4')]).toEqual([false, true]);
  });
});

inBrowser('the terminal view', () => {
  test('takes over in mid-word, and hands back', async () => {
    const game = await play(ID);
    const word = await startSolo(game);
    await game.type(word.slice(0, 2));
    await game.use('Terminal view');
    await expect.poll(terminalText(game)).toContain((await game.state()).scramble);
    await game.type(word.slice(2));
    await expect.poll(terminalText(game)).toContain('ROUND');
    await game.use('Terminal view');
    await game.page.locator('.xterm').waitFor({ state: 'detached' });
    await answer(game);
  });

  test('shows the whole screen with WebGL under an emulated pixel ratio', async () => {
    const browser = await launchChromium({ webgl: true });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ deviceScaleFactor: 2, serviceWorkers: 'block' });
    await page.goto(SITE.address + HOME);
    await (await new Game(page, 'desktop').ready()).use('Terminal view');
    await expect.poll(() => page.locator('.xterm-screen > canvas').count()).toBeGreaterThan(0);
    const ratios = () =>
      page.locator('.xterm-screen > canvas').evaluateAll(async (canvases: HTMLCanvasElement[]) => {
        // The renderer changes the size once the browser has laid it out.
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return [...new Set(canvases.map(({ width, clientWidth }) => Math.round(width / clientWidth)))];
      });
    expect(await ratios()).toEqual([2]);
    await page.setViewportSize({ width: 900, height: 700 });
    expect(await ratios()).toEqual([2]);
  });

  test.each(DEVICES)('fits the %s, and a pointer lands on the cell that it is over', async (device) => {
    const game = await play('sild', { device, ...SILD_DEAL });
    await game.use('Terminal view');
    await expect.poll(terminalText(game)).toContain('Score');
    const [screen, cells] = [await box(game, '.screen'), await box(game, '.xterm-screen')];
    expect(cells.width).toBeLessThanOrEqual(screen.width);
    expect(cells.height).toBeLessThanOrEqual(screen.height);
    expect(Math.max(cells.width / screen.width, cells.height / screen.height)).toBeGreaterThan(0.85);

    const { piecesLeft } = await game.state();
    await game.drag([middleOf(SLOT_AREAS[0]), middleOf(TRASH)]);
    await expect.poll(game.state).toMatchObject({ piecesLeft: Number(piecesLeft) - 1 });
  });
});
