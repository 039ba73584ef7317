// The player as a web site: the shelf, addresses, weight, offline play and accessibility.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { seriousFaults } from './support/axe.ts';
import { DEVICES, inBrowser, newProfile, play, SITE } from './support/index.ts';
import { answer, HOME, ID, startSolo } from './support/scrambled-words.ts';
import { serveSite } from './support/site.ts';

const demoPicture = (page: Page, at: number) => () =>
  page
    .locator('.shelf-item canvas')
    .nth(at)
    .evaluate((canvas: HTMLCanvasElement) => {
      const lit = canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3] > 0;
      return lit ? canvas.toDataURL() : '';
    });

inBrowser.each(DEVICES)('on the %s', (device) => {
  test('the shelf shows every game; one click plays it, Back returns, and axe finds nothing serious', async () => {
    const game = await (await newProfile({ device })).visit('');
    const { page } = game;
    for (const [at, rom] of CATALOGUE.entries()) {
      const item = page.locator('.shelf-item').nth(at);
      await item.locator('canvas').scrollIntoViewIfNeeded();
      await expect.poll(demoPicture(page, at), { message: rom.id }).not.toBe('');
      expect(await item.innerText()).toContain(rom.origin);
      expect(await page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth')).toBe(
        0,
      );
      if (at === 0) expect(await seriousFaults(page)).toEqual([]);

      await game.hands.use(item);
      await game.ready();
      expect([page.url(), await page.title()]).toEqual([`${SITE.address}#/${rom.id}`, `${rom.title} · Inkey`]);
      expect(await seriousFaults(page)).toEqual([]);
      await page.goBack();
    }
  });

  test('in the dark, axe finds nothing serious in the deck, a ribbon, a notice or a dialog', async () => {
    const game = await play('sild', { device, options: { deal: '7' }, context: { colorScheme: 'dark' } });
    await game.drop('notes.txt', 'some');
    await game.control('Share');
    expect(await seriousFaults(game.page)).toEqual([]);
    for (const dialog of ['Share', 'Picture', 'Disk', 'Open', 'Recordings', 'Options']) {
      await game.use(dialog);
      await game.page.getByRole('dialog', { name: dialog }).waitFor();
      expect(await seriousFaults(game.page)).toEqual([]);
      await game.use('Close');
    }
  });

  test('after one visit every game runs with the server gone', async () => {
    const site = await serveSite(join(SITE.folder, '../..'));
    const profile = await newProfile({ device, context: { serviceWorkers: 'allow' } });
    const first = await profile
      .open(site.address + HOME)
      .catch((error) => site.close().then(() => Promise.reject(error)));
    await first.page
      .waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
      .finally(site.close);
    await first.page.close();

    const game = await profile.open(site.address + HOME);
    await startSolo(game);
    await game.use('Terminal view');
    await game.page.locator('.xterm').waitFor();
    for (const { id } of CATALOGUE.slice(1)) {
      await game.page.goto(`${site.address}#/${id}`);
      await expect.poll(() => game.page.evaluate('window.inkeyProbe?.rom()')).toBe(id);
    }
  });
});

inBrowser('the site', () => {
  test('demos play, except under reduced motion', async () => {
    const { page } = await (await newProfile()).visit('');
    const picture = demoPicture(page, 0);
    await expect.poll(picture).not.toBe('');
    const still = await picture();
    await page.waitForTimeout(1500);
    expect(await picture()).toBe(still);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.reload();
    await expect.poll(async () => ['', still].includes(await picture())).toBe(false);
  });

  test('Scrambled Words is playable after at most 70 KB gzipped', async () => {
    const profile = await newProfile();
    const fetched: string[] = [];
    profile.context.on('request', (request) => fetched.push(request.url()));
    const game = await profile.open(HOME);
    await startSolo(game);
    await answer(game);
    expect(fetched.filter((url) => !url.startsWith(SITE.address))).toEqual([]);
    const files = fetched.map((url) => url.slice(SITE.address.length) || 'index.html');
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE.folder, file))).length, 0);
    console.info(`${files.length} files, ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(70_000);
    expect(files.join()).not.toMatch(
      /terminal|spectrum|psion|mac-|packed|link|dialog|invitation|library|import|ribbon/,
    );
  });

  test('has what a browser needs to install it', async () => {
    const { page } = await play(ID);
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    const manifest = JSON.parse(data);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Inkey', display: 'standalone', start_url: './', scope: './' });
    const widths = manifest.icons.map(({ src }) => readFileSync(join(SITE.folder, src)).readUInt32BE(16));
    expect(widths).toEqual([192, 512]);
  });

  test('a mistyped game is named, with the nearest', async () => {
    const game = await (await newProfile()).visit('#/wordbx');
    await expect.poll(game.notices).toMatch(/"wordbx".*"wordbox"/);
    expect(await game.page.locator('.shelf-items .shelf-item').count()).toBe(CATALOGUE.length);
  });

  test('a screen reader hears what is new but not the clock, and the keyboard is never trapped', async () => {
    const game = await (await newProfile()).visit('');
    const { page } = game;
    const focused = () =>
      page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);
    await page.locator('.shelf-item canvas').first().waitFor();
    // Past five tools, and Today's button and three tickets.
    await game.press(...Array(10).fill('Tab'));
    expect(await focused()).toBe('Scrambled Words');
    await game.press('Enter');
    await game.ready();
    expect(await focused()).toBe('Scrambled Words screen. F6 leaves it.');

    await startSolo(game);
    const said = () => page.getByRole('log').innerText();
    const { scramble, timer } = await game.state();
    await expect.poll(async () => (await said()).replace(/\s/g, '')).toContain(scramble);
    const before = await said();
    await expect.poll(game.text).toContain(String(Number(timer) - 2));
    expect(await said()).toBe(before);

    await page.keyboard.press('F6');
    expect(await focused()).toBe('Pause');
    await game.press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Left');
    await expect.poll(game.mode).toBe('watching');
    await page.keyboard.press('F6');
    expect(await focused()).toContain('screen');
  });
});
