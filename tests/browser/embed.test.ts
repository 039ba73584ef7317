// A game in a frame on another site, where the browser gives it storage of its own.

import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../cli/support/inkey.ts';
import { launchChromium } from './support/chromium.ts';
import { Game } from './support/game.ts';
import { inBrowser, newProfile, type Profile, SITE } from './support/index.ts';
import { HOME, startSolo } from './support/scrambled-words.ts';
import { serveSite } from './support/site.ts';

const OLD_HTML = `<iframe src="${SITE.address}?embed${HOME}" width="640" height="480" allow="fullscreen"></iframe>`;

/** The player is on 127.0.0.1, so localhost is another site. */
async function embed(profile: Profile, html: string, host = 'localhost') {
  const site = await serveSite(
    scratchFolder({ 'games/inkey/index.html': `<link rel="icon" href="data:,">${html}<textarea></textarea>` }),
  );
  onTestFinished(site.close);
  const { page } = await profile.visit(site.address.replace('127.0.0.1', host));
  const frame = page.frames()[1];
  await frame.locator('.machine.bare .screen').click();
  const button = (name: string) => frame.getByRole('button', { name, exact: true });
  const state = () => frame.evaluate<Record<string, unknown>>('inkeyProbe.state()');

  async function press(key: string) {
    await frame.waitForFunction((key) => !window.inkeyProbe.isStray({ key }), key);
    await page.keyboard.press(key);
  }
  async function startGame() {
    await press('Enter');
    await frame.getByRole('listitem').getByText('NAME').first().waitFor();
    for (const key of ['z', 'Enter', 'Enter']) await press(key);
    await expect.poll(state).toMatchObject({ screen: 'word' });
    return (await state()).scramble;
  }
  async function openInInkey() {
    const opened = profile.context.waitForEvent('page');
    await frame.getByRole('link', { name: 'Open in Inkey' }).click();
    return new Game(await opened, 'desktop').ready();
  }
  return { page, frame, button, state, startGame, openInInkey };
}

inBrowser('an embedded game', () => {
  let browser: Browser;
  beforeAll(async () => (browser = await launchChromium({ partitioned: true })));
  afterAll(() => browser.close());

  test.each(['the HTML that Share gives', 'the HTML of the first release'])('copies a link in %s', async (source) => {
    const profile = await newProfile({ browser });
    const html = source.includes('Share') ? await (await profile.open(HOME)).link('Embed') : OLD_HTML;
    const { page, frame, button } = await embed(profile, html);
    for (const name of ['Tape', 'Share', 'Copy HTML']) await button(name).click();
    await frame.getByText('Copied.').waitFor();
    await page.locator('textarea').focus();
    await page.keyboard.press('ControlOrMeta+V');
    await expect.poll(() => page.locator('textarea').inputValue()).toContain(`?embed${HOME}`);
    if (html === OLD_HTML)
      profile.errors.splice(0, Infinity, ...profile.errors.filter((error) => !/permissions policy/i.test(error)));
  });

  test('is not covered by the warning that nothing is saved', async () => {
    const profile = await newProfile({ browser });
    await profile.context.addInitScript('indexedDB.open = () => { throw new DOMException("", "SecurityError") }');
    const { frame, startGame } = await embed(profile, OLD_HTML);
    await startGame();
    const warning = frame.locator('.notice', { hasText: 'not keeping saves' });
    const room = async () => {
      const [above, screen] = [await warning.boundingBox(), await frame.locator('.screen').boundingBox()];
      return screen.y - (above.y + above.height);
    };
    await expect.poll(room).toBeGreaterThanOrEqual(0);
  });

  test.each([
    ['its own storage', 'localhost'],
    ['the storage of the full player', '127.0.0.1'],
  ])('comes along to Inkey from a frame with %s, and stays in the frame too', async (_, host) => {
    const { page, button, state, startGame, openInInkey } = await embed(await newProfile({ browser }), OLD_HTML, host);
    const scramble = await startGame();
    const game = await openInInkey();
    expect([game.page.url(), await game.mode()]).toEqual([SITE.address + HOME, 'own']);
    expect(await game.state()).toMatchObject({ screen: 'word', scramble });

    await page.bringToFront();
    await button('Play here instead').click();
    await expect.poll(() => state().catch(() => ({}))).toMatchObject({ screen: 'word', scramble });
  });

  test('comes as a side game if the visitor has a game of their own', async () => {
    const profile = await newProfile({ browser });
    const own = await profile.open(HOME);
    await startSolo(own);
    await own.page.getByRole('link', { name: 'Inkey: all games' }).click();
    await own.page.locator('.shelf-item').first().waitFor();

    const { startGame, openInInkey } = await embed(profile, OLD_HTML);
    await startGame();
    const game = await openInInkey();
    expect([await game.mode(), await game.text()]).toEqual(['side', expect.stringMatching(/\bZ\b/)]);
    await game.use('Back to my game');
    await expect.poll(game.mode).toBe('own');
    expect(await game.state()).toMatchObject({ screen: 'word' });
    expect(await game.text()).not.toMatch(/\bZ\b/);
  });

  test('says so when the tab cannot reach the frame', async () => {
    const game = await (await newProfile({ browser })).open(`?from-frame${HOME}`);
    await expect.poll(game.notices).toContain('did not come along');
  });
});
