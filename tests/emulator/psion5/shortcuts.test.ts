import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { findRom } from '../../../emulator/tape/header.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';

async function wordBox(shortcuts, machineRevision, lines) {
  const header = `inkey-tape 1\nrom wordbox\nmachine-revision ${machineRevision}\noption shortcuts ${shortcuts}`;
  const deck = await Deck.replay(readTape(`${header}\n${lines}`, 'tape', [findRom(CATALOGUE, 'wordbox')]));
  deck.seek();
  return deck;
}

const FIND_KEYS = 'press Shift+Ctrl+H\ntype "Unlimited turn\\n"';

test.each([
  ['ctrl', 2, 'Ctrl+N'],
  ['alt', 2, 'Alt+N'],
  ['option', 2, 'Option+N'],
  ['alt', 1, 'Ctrl+N'],
])('with shortcuts %s, on revision %i, the help teaches %s', async (shortcuts, revision, spelt) => {
  const deck = await wordBox(shortcuts, revision, FIND_KEYS);
  expect(
    deck
      .lines()
      .join('\n')
      .match(/\w+\+N\b/g),
  ).toEqual([spelt]);
});

test('menus follow the setting, but not on revision 1', async () => {
  const pixels = async (...setup) => (await wordBox(...setup, 'press Menu')).picture().pixels.join('');
  const original = await pixels('ctrl', 1);
  expect([(await pixels('alt', 1)) === original, (await pixels('alt', 2)) === original]).toEqual([true, false]);
});

test('over a text editor, where Option types accents, a Mac is told of Ctrl', async () => {
  const players = 'press Ctrl+N\npress Enter';
  expect((await wordBox('option', 2, players)).describe()[0]).toContain('Option+N is New Player');
  const pixels = async (shortcuts) => (await wordBox(shortcuts, 2, 'press Shift+Ctrl+H\npress Menu')).picture().pixels;
  const menuOf = (all) => all.filter((_, at) => at % 640 < 100 && at < 50 * 640).join('');
  expect(menuOf(await pixels('option'))).toBe(menuOf(await pixels('ctrl')));
});
