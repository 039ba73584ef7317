import { expect, test } from 'vitest';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { overlaps } from '../../../emulator/index.ts';
import { encodePuzzle, puzzleId } from '../../../roms-src/wordblock/file/code.ts';
import { noteOn, powerCycle, puzzle, spell, switchOn } from './support.ts';

const SCORES = 'System Folder/WORDBLOCK Scores';
const TRASH_SCORES = 'double-click "System Folder"\ndrag "WORDBLOCK Scores" to "Trash"\npress Cmd+W';
const PUT_AWAY = 'double-click "Trash"\nclick "WORDBLOCK Scores"\ndrag "File" to "Put Away"\nwait 20';
const scores = (score) => JSON.stringify({ inkey: 1, data: { [puzzleId('ab')]: { score, status: 'solved' } } });
const textOf = (deck, name) => Buffer.from(deck.files.get(name)).toString();

test('Put Away returns the scores to the System Folder, even on a later visit', async () => {
  const before = await puzzle('ab');
  before.perform(`${spell('ab')}\npress Cmd+Q\n${TRASH_SCORES}`);
  expect(before.files.has(SCORES)).toBe(false);
  const deck = await powerCycle(before);
  deck.perform(`${PUT_AWAY}\ndouble-click "WORDBLOCK"\nuntil "Welcome to"`);
  expect(noteOn(deck, 'Test')).toBe('1030');
});

test('scores that the first release threw away go home too, in exchange for newer ones', async () => {
  const deck = await switchOn({}, { 'Trash/WORDBLOCK Scores': scores(1), [SCORES]: scores(2) });
  deck.perform(`${PUT_AWAY}\nclick "Swap"`);
  expect([textOf(deck, SCORES), textOf(deck, 'Trash/WORDBLOCK Scores 2')]).toEqual([scores(1), scores(2)]);
});

test('a replay carries a puzzle that was thrown away only if it was then read', async () => {
  const deck = await switchOn({}, { Gift: encodePuzzle('Secret') });
  deck.perform('double-click "WORDBLOCK Puzzles"\ndrag "Gift" to "Trash"\npress Cmd+W');
  expect(replayLink(deck).carries).toEqual([]);
  deck.perform('double-click "Trash"\ndouble-click "Gift"\nuntil "CHECK"');
  expect(replayLink(deck).carries).toEqual(['Gift']);
});

test('no two names overlap in a full System Folder', async () => {
  const deck = await puzzle('abc');
  deck.perform(`${spell('abc')}\npress Cmd+E\nclick "Next Puzzle"\npress Cmd+Q\ndouble-click "System Folder"\nwait 20`);
  const boxes = ['Bookmark', 'Challenges', 'Games', 'Index', 'Scores'].map((name) => deck.find(`WORDBLOCK ${name}`)[0]);
  expect(boxes.filter((one) => boxes.some((other) => other !== one && overlaps(one, other)))).toEqual([]);
});
