import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { encodePuzzle, readPuzzleFile } from '../../../roms-src/wordblock/file/code.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { CODER, LAUNCH, puzzle, screenOf, spell, switchOn } from './support.ts';

async function follow({ challenge }) {
  const deck = await Deck.record(wordblock, { challenge });
  deck.perform('click "Start"');
  return deck;
}

async function coder(lines, files = {}) {
  const deck = await switchOn({}, files);
  deck.perform(`${CODER}\n${lines}`);
  return deck;
}

describe('option open', () => {
  test('takes a name in any case, and prefers a file on the disk to one that ships', async () => {
    expect((await switchOn({ open: 'puzzle 7' })).state().puzzle).toBe('Puzzle 7');
    const deck = await switchOn({ open: 'Puzzle 1' }, { 'Puzzle 1': encodePuzzle('Mine') });
    expect(deck.state()).toMatchObject({ puzzle: 'Puzzle 1 copy', shown: '____' });
  });

  test('names the nearest puzzle to one that is missing', async () => {
    await expect(switchOn({ open: 'Puzle 7' })).rejects.toThrow('unknown puzzle "Puzle 7"; did you mean "Puzzle 7"?');
  });
});

test.each([
  ['Dear diary', 'not a WORDBLOCK puzzle'],
  [new Uint8Array([0, 1, 2, 3]), 'binary file'],
  [encodePuzzle('Hello').slice(0, -12), 'altered or cut short'],
])('a dropped file that is no puzzle is refused, and the game goes on (%#)', async (content, reason) => {
  const deck = await puzzle('abcd');
  deck.perform(spell('a'));
  deck.dropFile('Odd', Buffer.from(content));
  deck.perform(`press Cmd+O\npress Enter\nexpect "${reason}"\npress Enter\n${spell('b')}`);
  expect(deck.state()).toMatchObject({ puzzle: 'Test', score: 1030 });
});

describe('a link', () => {
  test('to a shipped puzzle carries no file', async () => {
    const [share] = (await switchOn({ open: 'Puzzle 9' })).shares();
    expect(share).toEqual({ label: 'Puzzle 9', options: {}, challenge: { terms: 'v1 Puzzle 9', results: [] } });
  });

  test('to any other carries it coded, and none of the progress', async () => {
    const deck = await puzzle('Secret');
    deck.perform(`${spell('s')}\npress Cmd+E`);
    expect([deck.takeOffer()]).toEqual(deck.shares());
    expect((await follow(deck.shares()[0])).state()).toMatchObject({ puzzle: 'Test', score: 1000, shown: '______' });
    deck.perform('wait 1s');
    expect(deck.takeOffer()).toBeUndefined();
  });

  test('to a replay leaves out a file that was never opened', async () => {
    const deck = await switchOn({ open: 'Puzzle 1' }, { Diary: 'Dear diary' });
    deck.perform(spell('the'));
    expect(replayLink(deck).carries).toEqual([]);
  });
});

describe('the Puzzle Coder', () => {
  test('shares a text before it is saved, and is not at rest until it is', async () => {
    const deck = await coder('type "Two\\nlines"');
    expect(deck.atRest()).toBe(false);
    expect((await follow(deck.shares()[0])).state().shown).toBe('___\n_____');
    deck.perform('click "Play"\npress Enter');
    expect(readPuzzleFile(deck.files.get('My Puzzle.puzzle'), '')).toBe('Two\nlines');
    expect([deck.state().puzzle, deck.atRest()]).toEqual(['My Puzzle.puzzle', true]);
  });

  test('asks before it loses a text', async () => {
    const deck = await coder('type "Hi"\npress Cmd+Q\nclick "Cancel"\npress Cmd+Q\nclick "Save"\nclick "Cancel"');
    expect(deck.find('Hi')).toHaveLength(1);
    deck.perform('press Cmd+Q\nclick "Discard"');
    expect([deck.state().screen, [...deck.files.keys()]]).toEqual(['desktop', ['System Folder/WORDBLOCK Index']]);
  });

  test('replaces a puzzle only when told to', async () => {
    const deck = await coder('type "New"\npress Cmd+S\ntype "Old\\n"\npress Enter', {
      'Old.puzzle': encodePuzzle('Old'),
    });
    expect(readPuzzleFile(deck.files.get('Old.puzzle'), '')).toBe('Old');
    deck.perform('press Enter\nclick "Replace"');
    expect(readPuzzleFile(deck.files.get('Old.puzzle'), '')).toBe('New');
  });

  test('says why a text will not do', async () => {
    const deck = await coder(`type "${'seventeen '.repeat(40)}"`);
    expect(screenOf(deck)).toContain('The text needs 14 rows');
    expect(deck.shares()).toEqual([]);
  });

  test('opens a plain text and says how it read it, but never a coded one', async () => {
    const deck = await coder('press Cmd+O\npress Enter', { 'A note': Buffer.from('A caf\x8e.', 'latin1') });
    expect(screenOf(deck)).toMatch(/A café\..*Read as MacRoman/s);
    deck.perform('press Cmd+O\nclick "Discard"\ndouble-click "Puzzle 1"');
    expect(screenOf(deck)).toContain('a coded puzzle already');
  });

  test('says so when the disk is full, and keeps the text', async () => {
    const deck = await coder('type "Hi"\npress Cmd+S\npress Enter', { Big: new Uint8Array(4 * 1024 * 1024 - 300) });
    deck.perform('expect "no room"\npress Enter');
    expect([deck.find('Hi').length, deck.atRest()]).toEqual([1, false]);
  });
});

test('a file dropped on the welcome screen is what Begin opens', async () => {
  const deck = await switchOn();
  deck.perform(LAUNCH);
  deck.dropFile('Gift', Buffer.from(encodePuzzle('Hi')));
  deck.perform('click "Begin"');
  expect(deck.state().puzzle).toBe('Gift');
});
