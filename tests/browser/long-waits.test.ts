// Tapes that take long to open, and names that would turn our words round.

import { expect, test } from 'vitest';
import { packLink } from '../../emulator/deck/link.ts';
import { encodePuzzle } from '../../roms-src/wordblock/file/code.ts';
import { inBrowser, newProfile, play } from './support/index.ts';
import { stored } from './support/storage.ts';

/** Four million repeats of a key, all inside one `wait`. */
const KEY_HELD =
  'inkey-tape 1\nrom wordblock\ndouble-click "Puzzle Coder"\nuntil "Type a text"\nkey-down a\nwait 23h\n';

inBrowser('a long opening', () => {
  async function opening() {
    const game = await (await newProfile()).visit(`#${packLink(KEY_HELD)}`);
    const bar = game.page.getByRole('progressbar', { name: 'Opening' });
    await expect.poll(() => bar.evaluate(({ position }) => position)).toBeGreaterThan(0);
    return { game, bar };
  }

  test('shows how far it has got, and Cancel goes to the game instead', async () => {
    const { game, bar } = await opening();
    await game.page.getByRole('button', { name: 'Cancel' }).click();
    await game.ready();
    expect([await game.mode(), await bar.count()]).toEqual(['own', 0]);
    expect(await game.notices()).toBe('That was not opened. It was cancelled.');
  });

  test('is left by going to another address', async () => {
    const { game, bar } = await opening();
    await game.page.evaluate('location.hash = "#/"');
    await game.page.locator('.gallery').waitFor();
    expect([await bar.count(), await game.notices(), game.address()]).toEqual([0, '', '#/']);
    // A replay that has been opened to its end is kept among the recordings.
    expect(Object.keys(await stored(game.page)).filter((key) => key.includes('/recording/'))).toEqual([]);
  });
});

inBrowser('a right-to-left override', () => {
  test('in the name of a file or a puzzle does not reach the page', async () => {
    const name = 'gift\u202Egnp.exe';
    const game = await play('wordblock', { options: { open: name }, files: { [name]: encodePuzzle('Hello there') } });
    for (const dialog of ['Share', 'Disk']) {
      await game.use(dialog);
      await game.dialog
        .getByText(/gift ?gnp/)
        .first()
        .waitFor();
      expect(await game.page.content()).not.toMatch(/\p{Bidi_Control}/u);
      await game.use('Close');
    }
    await game.drop(`${name}.tape`, 'inkey-tape 1\nrom wordblock\nwait 1\nexpect "nowhere"\n');
    await game.page.getByRole('alert').getByText('.tape:4').waitFor();
    expect(await game.page.content()).not.toMatch(/\p{Bidi_Control}/u);
  });
});
