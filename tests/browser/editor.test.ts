// The listing editor, beside the machine.

import { expect, test } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { inBrowser, newProfile, play } from './support/index.ts';
import { ECHO, listingIn, opened } from './support/programs.ts';

const status = ({ page }) => page.locator('.editor-status p').innerText();
const variables = async ({ page }) => (await page.locator('.values dl > div').allTextContents()).join(' ');

inBrowser('the editor', () => {
  test('mends a faulty file, shows the line that stopped, and the variables of a rewind', async () => {
    const game = await play('spectrum-basic');
    const { page } = game;
    await game.drop('sums.bas', '10 LET a=1\n20 INPUT a\n30 PRNT a\n');
    await expect.poll(() => status(game)).toMatch(/^Line 30: /);
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['PRNT']);
    expect(await page.locator('.basic-keyword').allTextContents()).toEqual(['LET', 'INPUT']);

    // Run goes to the fault, and what is typed there does not reach the machine.
    await game.use('Run');
    for (const key of ['Shift+End', 'Backspace']) await page.keyboard.press(key);
    await page.keyboard.type('PRINT "');
    await game.use('Graphics');
    await game.use('solid block');
    await page.keyboard.type('";a;b');
    expect(await game.ask('tape')).not.toContain('key-down');
    await page.keyboard.press('Control+Enter');
    await expect.poll(async () => (await game.state()).status).toBe('input');
    await game.wait(70);
    await game.type('7\n');
    await expect.poll(() => status(game)).toBe('Stopped at line 30. 2 Variable not found, 30:1.');
    expect(await page.locator('.line-failed').innerText()).toBe('30 PRINT "\\::";a;b');

    await game.use('Variables');
    await expect.poll(() => variables(game)).toBe('a7');
    await page.locator('.editor').getByRole('slider').fill('30');
    await expect.poll(() => variables(game)).toBe('a1');
    expect(await page.locator('.line-running').innerText()).toBe('20 INPUT a');
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousFaults(page)).toEqual([]);
    }
  });

  test('never loses what was typed', async () => {
    const profile = await newProfile();
    const first = await profile.open('#/zx81-basic');
    await first.drop('echo.bas', ECHO);
    await opened(first, 'echo');
    const address = first.address();
    async function append({ page }, line) {
      await page.getByRole('textbox', { name: 'Listing' }).press('Control+End');
      await page.keyboard.insertText(`${line}\n`);
    }
    await first.use('Listing');
    await append(first, '40 REM RELOAD');
    await first.reload();
    await append(first, '50 REM ANOTHER PROGRAM');
    await first.follow('#/zx81-basic/program/quilt');
    await first.page.goBack();
    await opened(first, 'echo');
    await append(first, '60 REM CLOSED');
    await first.page.close();

    // A replay takes no lock, so these two tabs show the program at once.
    const game = await profile.open(address);
    const watcher = await profile.open(`${address}/replay`);
    await append(watcher, '70 REM OTHER TAB');
    await expect.poll(() => listingIn(game)).toContain('OTHER TAB');
    await game.page.bringToFront();
    await game.use('Close the listing');
    await game.press('Escape');
    await game.type('20 print 2\n40 stop\n');
    const all =
      '# Echo\n10 INPUT A$\n20 PRINT 2\n30 GOTO 10\n# Was: 40 REM RELOAD\n40 STOP\n' +
      '50 REM ANOTHER PROGRAM\n60 REM CLOSED\n70 REM OTHER TAB\n';
    await expect.poll(() => listingIn(watcher)).toBe(all);
    await game.use('Run again');
    await game.reload();
    await game.use('Listing');
    await expect.poll(() => listingIn(game)).toBe(all);
  });

  test.for([
    [390, 664],
    [568, 320],
  ])('on a phone of %s writes a program, and leaves one of Inkey’s own as it is', async ([width, height]) => {
    const game = await (await newProfile({ device: 'phone', context: { viewport: { width, height } } })).visit('');
    const { page } = game;
    const listing = page.getByRole('textbox', { name: 'Listing' });
    await page.getByRole('link', { name: 'Write a program' }).last().tap();
    await listing.fill('10 REM Hello\n20 PRINT 6*7');
    await game.use('Graphics');
    expect(await seriousFaults(page)).toEqual([]);
    for (const part of ['.editor-tools', '.cm-editor', '.editor-status', '.palette', '.screen']) {
      const box = await page.locator(part).boundingBox();
      expect([box.height >= 30, box.x + box.width <= width, box.y + box.height <= height], part).not.toContain(false);
    }
    await game.use('Run');
    await opened(game, 'Hello');
    await game.until('42');
    expect([await listing.isVisible(), await page.locator('.base').isVisible()]).toEqual([false, true]);
    await game.use(page.locator('.actions').getByRole('button', { name: 'Run again' }));

    await game.follow('#/spectrum-basic/program/flood');
    await game.use('Listing');
    await listing.fill('10 PRINT "Dry"');
    await game.use('Run');
    await opened(game, 'Flood (edited)');
    await game.until('Dry');
    await page.goBack();
    await opened(game, 'Flood');
    await game.use('Listing');
    await expect.poll(() => listingIn(game)).toMatch(/^# Flood/);
  });
});
