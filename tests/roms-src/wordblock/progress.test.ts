import { describe, expect, test } from 'vitest';
import { decodePuzzle, encodePuzzle, puzzleId } from '../../../roms-src/wordblock/file/code.ts';
import { SHIPPED_PUZZLES } from '../../../roms-src/wordblock/file/puzzles.ts';
import { LAUNCH, noteOn, powerCycle, puzzle, screenOf, spell, switchOn } from './support.ts';

const GAME_FILE = `System Folder/WORDBLOCK Games/${puzzleId('abcd')}`;
const saved = (data) => JSON.stringify({ inkey: 1, data });

describe('a puzzle in progress', () => {
  test('is there after a power cut, with its sequence, even if its file is not', async () => {
    const before = await puzzle('abcd');
    before.perform(spell('ab'));
    expect(before.atRest()).toBe(true);
    const deck = await switchOn({}, Object.fromEntries([...before.files].filter(([name]) => name !== 'Test')));
    expect(deck.state()).toEqual(before.state());
    deck.perform(spell('c'));
    expect(deck.state().score).toBe(1060);
  });

  test('is not at rest while the cursor has moved since it was saved', async () => {
    const deck = await puzzle('abcd');
    deck.perform('press Right');
    expect(deck.atRest()).toBe(false);
  });

  test('waits behind the welcome screen after Quit', async () => {
    const before = await puzzle('abcd');
    before.perform(`${spell('a')}\npress Cmd+Q`);
    const deck = await powerCycle(before);
    expect(deck.state()).toMatchObject({ screen: 'desktop', status: null });
    deck.perform(`${LAUNCH}\nclick "Continue"`);
    expect(deck.state()).toMatchObject({ score: 1010, shown: 'a___' });
  });

  test('is kept while another is played', async () => {
    const deck = await puzzle('abcd');
    deck.perform(`${spell('x')}\npress Cmd+O\ntype "12\\n"`);
    expect(deck.state()).toMatchObject({ puzzle: 'Puzzle 12', score: 1000 });
    deck.perform('press Cmd+O\ntype "Test\\n"');
    expect([deck.state().score, noteOn(deck, 'Test')]).toEqual([950, 'begun']);
  });
});

describe('the first attempt', () => {
  test('is the one that the Open dialog shows, after a power cut and under another name', async () => {
    const before = await puzzle('ab');
    before.perform(`${spell('xab')}\ndrag "File" to "Start Again"\nwait 20\n${spell('ab')}`);
    expect(screenOf(before)).toContain('with 1030 points. First attempt: 980.');
    const deck = await powerCycle(before);
    deck.perform(LAUNCH);
    deck.dropFile('Copy', Buffer.from(encodePuzzle('ab')));
    expect(noteOn(deck, 'Copy')).toBe('980');
  });

  test('shows beside a second that is begun', async () => {
    const deck = await puzzle('ab');
    deck.perform(`${spell('ab')}\ndrag "File" to "Start Again"\nwait 20\n${spell('a')}`);
    expect(noteOn(deck, 'Test')).toBe('1030, begun');
  });

  test('cannot be washed clean by starting again', async () => {
    const deck = await puzzle('ab');
    deck.perform(`${spell('x')}\ndrag "File" to "Start Again"\nclick "OK"\n${spell('ab')}`);
    expect([deck.state().score, noteOn(deck, 'Test')]).toEqual([1030, 'gave up']);
  });
});

test.each([
  ['a block that is no letter', { shut: [0, 9], bought: '', score: 5, cursor: 0 }],
  ['a bought letter still shut', { shut: [0, 1], bought: 'A', score: 5, cursor: 0 }],
  ['nothing shut', { shut: [], bought: '', score: 5, cursor: 0 }],
  ['a score below zero', { shut: [0], bought: '', score: -5, cursor: 0 }],
  ['a sequence at an open block', { shut: [0], bought: '', score: 5, cursor: 0, sequence: { next: 2, length: 1 } }],
])('a saved game with %s is set aside, and the puzzle starts afresh', async (_, data) => {
  const deck = await switchOn({ open: 'Test' }, { Test: encodePuzzle('abcd'), [GAME_FILE]: saved(data) });
  expect(screenOf(deck)).toContain('is damaged');
  expect(Buffer.from(deck.files.get(`${GAME_FILE}.aside`)).toString()).toBe(saved(data));
  expect(deck.state()).toMatchObject({ score: 1000, shown: '____' });
});

test('scores from a newer version are set aside, and never overwritten', async () => {
  const newer = JSON.stringify({ inkey: 2, data: 'who knows' });
  const deck = await switchOn({ open: 'Test' }, { Test: encodePuzzle('a'), 'System Folder/WORDBLOCK Scores': newer });
  deck.perform(`expect "newer version"\npress Enter\n${spell('a')}`);
  expect(Buffer.from(deck.files.get('System Folder/WORDBLOCK Scores.aside')).toString()).toBe(newer);
});

test('the display is remembered, and an option overrides it', async () => {
  const before = await puzzle('ab');
  before.perform('drag "Display" to "Colour"\nwait 20');
  expect((await powerCycle(before)).state().display).toBe('colour');
  expect((await powerCycle(before, { display: 'mono' })).state().display).toBe('mono');
});

test('a shipped puzzle has the id of its text', () => {
  expect(SHIPPED_PUZZLES.map(({ id }) => id)).toEqual(SHIPPED_PUZZLES.map(({ code }) => puzzleId(decodePuzzle(code))));
});

test.each([
  ['UTF-16', (code) => Buffer.from(`\uFEFF${code}`, 'utf16le')],
  ['no-break spaces', (code) => code.replaceAll(' ', '\u00a0')],
])('the Open dialog knows a puzzle file with %s', async (_, save) => {
  const deck = await switchOn({ open: 'Test' }, { Test: save(encodePuzzle('ab')) });
  deck.perform(spell('ab'));
  expect(noteOn(deck, 'Test')).toBe('1030');
});
