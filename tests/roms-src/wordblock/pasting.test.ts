import { describe, expect, test } from 'vitest';
import { pasting } from '../../../emulator/deck/pasting.ts';
import { puzzleInTerms } from '../../../roms-src/wordblock/file/terms.ts';
import { CODER, screenOf, switchOn } from './support.ts';

async function coder(lines = '', options = {}, files = {}) {
  const deck = await switchOn(options, files);
  deck.perform(`${CODER}\n${lines}`);
  return deck;
}

const textOf = (deck) => deck.shares().map(({ challenge }) => puzzleInTerms(challenge.terms).text)[0];

const WAYS_IN = {
  async 'a paste'(text) {
    const deck = await coder();
    for (const edge of pasting(deck, text).edges) deck.send(edge);
    return deck;
  },
  'a file': (text) => coder('press Cmd+O\npress Enter', {}, { 'A note': text }),
};

describe.each(Object.entries(WAYS_IN))('%s', (_, bringIn) => {
  test.each([
    ['Wałęsa met Erdoğan', 'Walesa met Erdogan', 'nearest that the Mac has: “Walesa”, “Erdogan”.'],
    ['one\ttwo', 'one two', 'Tabs became spaces.'],
    ['1½ cups', '1 1⁄2 cups', '“1 1⁄2”'],
    ['non\u2011stop', 'non-stop', '“non-stop”'],
    ['Roses are red,\r\nso I have read.', 'Roses are red,\nso I have read.', 'It fits the screen.'],
    ['One verse.\n\nAnother.', 'One verse.\nAnother.', 'blank lines are left out'],
    [`${'long '.repeat(8)}line\nand more`, `${'long '.repeat(8)}line\nand more`, 'Its lines run on'],
    ['Cafe\u0301 soft\u00adware', 'Café software', 'It fits the screen.'],
  ])('of %j gives %j, and says so', async (given, text, notice) => {
    const deck = await bringIn(given);
    expect(textOf(deck)).toBe(text);
    expect(screenOf(deck)).toContain(notice);
  });

  test.each([
    ['Well done 🎉', 'an emoji (U+1F389) after "Well done"'],
    ['Жук', 'a Cyrillic letter (U+0416) at the start'],
  ])('of %j is refused, in words that the Mac can show', async (given, name) => {
    const deck = await bringIn(given);
    expect(screenOf(deck)).toContain(name);
    expect(deck.shares()).toEqual([]);
  });
});

test('a paste of 401 characters goes in whole, and one that the field cannot hold changes nothing', async () => {
  const text = `${'word '.repeat(80)}Z`;
  const deck = await WAYS_IN['a paste'](text);
  deck.perform(`paste "${'x'.repeat(200)}"\nexpect "too long, by 1 character"\npress Enter`);
  expect(deck.find(text)).toHaveLength(1);
});

test('a key that the Mac lacks becomes the nearest, or is said to have none', async () => {
  const deck = await coder('type "Wał"\nexpect "nearest"\ntype "Ж"\nexpect "nothing like"');
  expect(textOf(deck)).toBe('Wal');
});

test.each(['press Cmd+A', 'drag "Edit" to "Select All"\nwait 20'])(
  '%j, a key and Undo bring the text back',
  async (all) => {
    expect(textOf(await coder(`type "All my work"\n${all}\ntype "x"\npress Cmd+Z`))).toBe('All my work');
  },
);

test('Edit > Paste asks the host for the player’s clipboard, and Copy hands text to it', async () => {
  const deck = await coder('drag "Edit" to "Paste"\nwait 20', { clipboard: 'host' });
  expect(deck.takeClipboardCall()).toEqual({ type: 'paste', text: '' });
  deck.perform('paste "From outside"\npress Cmd+A\npress Cmd+C');
  expect(deck.takeClipboardCall()).toEqual({ type: 'copy', text: 'From outside' });
});

test('with no host’s clipboard, Paste takes what was copied on the Mac', async () => {
  expect(textOf(await coder('type "ha"\npress Cmd+A\npress Cmd+X\npress Cmd+V\npress Cmd+V'))).toBe('haha');
});

test('a name pasted into the Save dialog loses its line end, and cannot spell a folder', async () => {
  const deck = await coder('type "Hi"\npress Cmd+S\npaste "a/b"\nexpect "Nothing was pasted"\npress Enter');
  deck.perform('paste "Gift\\n"\npress Enter');
  expect(deck.files.has('Gift.puzzle')).toBe(true);
});
