import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { pasting, retyping } from '../../../emulator/deck/pasting.ts';
import { foldText, nameMissing } from '../../../emulator/gui/paste.ts';
import { defineRom } from '../../../emulator/index.ts';
import { editLine } from '../../../emulator/psion5/index.ts';
import { readTape } from '../../../emulator/tape/tape.ts';

const isAscii = (character) => /^[ -~]$/.test(character);

/** A game that asks for one line of text, and keeps it as its state. */
function asking(machine, machineRevision, ask) {
  const load = async () => (face) => {
    let line = null;
    function* run() {
      line = yield* ask(face);
      yield* face.wait(Infinity);
    }
    return { run, state: () => ({ line }), syncFields: ['line'] };
  };
  return defineRom({ id: 'asks', title: 'Asks', machine, revision: 1, machineRevision, load });
}

const psion = (revision) =>
  asking('psion5', revision, function* (face) {
    const name = editLine('Name', 'Ann', 20);
    yield* face.dialog({ title: 'Who?', lines: [name] });
    return name.value;
  });
const spectrum = (revision, more = {}) =>
  asking('spectrum', revision, (zx) => zx.prompt({ title: 'Who?', longest: 20, ...more }));

function paste(deck, text) {
  const { edges, notice } = pasting(deck, text);
  for (const edge of edges) deck.send(edge);
  return notice;
}

function entered(deck) {
  deck.perform('press Enter');
  return deck.state().line;
}

describe('folding', () => {
  test.each([
    ['Wałęsa met Erdoğan', 'Walesa met Erdogan'],
    ['one\ttwo\nthree\u00a0four', 'one two three four'],
    ['½ of 1½', '1/2 of 1 1/2'],
    ['non\u2011stop', 'non-stop'],
    ['“Straße” — ﬁne…', '"Strasse" - fine...'],
    ['soft\u00adhyphen\u200b', 'softhyphen'],
  ])('%s', (source, text) => {
    expect(foldText(source, isAscii)).toMatchObject({ text, missing: [] });
  });

  test('a character with no stand-in is named in ASCII, with its place', () => {
    expect(foldText('Жук is done 😀', isAscii).missing.map(nameMissing)).toEqual([
      'a Cyrillic letter (U+0416) at the start',
      'a Cyrillic letter (U+0443) at the start',
      'a Cyrillic letter (U+043A) at the start',
      'an emoji (U+1F600) after "is done"',
    ]);
  });
});

describe.each([
  ['Psion', psion, 'Ann'],
  ['Spectrum', spectrum, ''],
])('a text field on the %s', (_, romAt, before) => {
  test('takes the nearest characters, says so, and replays', async () => {
    const rom = romAt(2);
    const deck = await Deck.record(rom);
    expect(paste(deck, 'Łukasz\tK\r\n')).toBeUndefined();
    expect(deck.lines().join(' ')).toContain('1 character became the');
    expect(entered(deck)).toBe('Lukasz K');
    expect(deck.tape()).toMatch(/^inkey-tape 2\n.*^paste "Łukasz\\tK\\n"$/ms);
    const replay = await Deck.replay(readTape(deck.tape(), 'tape', [rom]));
    replay.seek();
    expect(replay.state().line).toBe('Lukasz K');
  });

  test.each([
    ['Bo 😀', 'Cannot paste an emoji'],
    ['x'.repeat(23), 'Too long to paste, by 3'],
  ])('refuses all of %s', async (text, message) => {
    const deck = await Deck.record(romAt(2));
    paste(deck, text);
    expect(deck.lines().join(' ')).toContain(message);
    expect(entered(deck)).toBe(before);
  });

  test('is typed into on revision 1, and the host names every change', async () => {
    const deck = await Deck.record(romAt(1));
    expect(paste(deck, 'Ła\tb\r\nc😀\n')).toBe(
      'The text was changed: Ł became L; line ends became spaces; this machine has no 😀.',
    );
    expect(entered(deck)).toBe('La b c');
    expect(deck.tape()).toMatch(/^inkey-tape 1\n/);
  });
});

test('a paste past the limit is refused, by a host and in a tape', async () => {
  const rom = psion(2);
  const long = 'x'.repeat(10_001);
  expect(pasting(await Deck.record(rom), long)).toEqual({ edges: [], notice: expect.stringContaining('10000') });
  expect(() => readTape(`inkey-tape 2\nrom asks\npaste "${long}"`, 't', [rom])).toThrow('at most 10000 characters');
});

test.each([
  ['typing', 'An', 'Ann', 'n'],
  ['a correction', 'teh', 'the ', 'Backspace Backspace h e Space'],
  ['an accent put on a letter', 'Zoe', 'Zoe\u0308', 'Backspace e', 'ë became e'],
  ['a whole word at once', '', 'Wałę😀\n', 'W a l e Enter', 'ł became l, ę became e; this machine has no 😀'],
  ['rubbing out what became two letters', 'Maß', 'Ma', 'Backspace Backspace'],
  ['rubbing out what was left out', 'Bo😀', 'Bo', ''],
])("a phone keyboard's box is followed through %s", (_, before, after, typed, changes?) => {
  const { keys, notice } = retyping({ hasCharacter: isAscii }, before, after);
  expect([keys.join(' '), notice]).toEqual([typed, changes && `The text was changed: ${changes}.`]);
});

describe('the clipboard', () => {
  const copyAndPaste = 'press Ctrl+C\npress End\npress Ctrl+V';

  test("is the machine's own unless the host shares its", async () => {
    const deck = await Deck.record(psion(2));
    deck.perform(copyAndPaste);
    expect([deck.takeClipboardCall(), entered(deck)]).toEqual([undefined, 'AnnAnn']);
  });

  test('calls a host that shares its, but never from a replay', async () => {
    const rom = psion(2);
    const deck = await Deck.record(rom, { options: { clipboard: 'host' } });
    deck.perform('press Ctrl+C');
    expect(deck.takeClipboardCall()).toEqual({ type: 'copy', text: 'Ann' });
    deck.perform('press End\npress Ctrl+V');
    expect(deck.takeClipboardCall()).toEqual({ type: 'paste', text: 'Ann' });
    paste(deck, 'ie');
    expect(entered(deck)).toBe('Annie');

    const replay = await Deck.replay(readTape(deck.tape(), 'tape', [rom]));
    replay.seek();
    replay.goLive();
    expect([replay.takeClipboardCall(), replay.state().line]).toEqual([undefined, 'Annie']);
  });
});
