import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../emulator/core/random.ts';
import { loadLexicon } from '../../../roms-src/lexicon/index.ts';
import { findPath, parseBoard, rollBoard } from '../../../roms-src/wordbox/rules/board.ts';
import { longestFirst, solveBoard } from '../../../roms-src/wordbox/rules/solver.ts';

const lexicon = await loadLexicon();
const longEnough = lexicon.words().filter((word) => word.length >= 4);
const solve = (board) => solveBoard(parseBoard(board), lexicon);

/** Tries each word in turn, with no trie. */
function naiveSearch(board) {
  const couldBeOnBoard = new RegExp(`^[${board.replace('Q', 'QU')}]+$`);
  return longEnough.filter((word) => couldBeOnBoard.test(word) && findPath(board, word));
}

it("solves the help file's grid", () => {
  const words = solve('ANTSI/ORULT/OBDEA/HKEPS/IRNES');
  expect(words).toEqual(expect.arrayContaining(['BOOK', 'RULES', 'SEATS']));
  expect(words.filter((word) => ['KEEPS', 'STUBBED', 'SLEPT', 'ANT'].includes(word))).toEqual(['KEEPS']);
});

it('reads the Qu cube as two letters, and never as Q alone', () => {
  expect(solve('QITXX/XXXXX/XXXXX/XXXXX/XXXXX')).toEqual(['QUIT']);
  expect(solve('QATSX/XXXXX/XXXXX/XXXXX/XXXXX')).not.toContain('QATS');
});

it('finds what a naive search finds, with and without Qu', () => {
  let withQu = 0;
  fc.assert(
    fc.property(fc.nat(), fc.uniqueArray(fc.nat(24), { maxLength: 3 }), (seed, quCubes) => {
      const board = [...rollBoard(new Random(seed))]
        .map((letter, at) => (quCubes.includes(at) ? 'Q' : letter))
        .join('');
      const words = solveBoard(board, lexicon);
      expect(words.toSorted()).toEqual(naiveSearch(board));
      withQu += words.filter((word) => word.includes('QU')).length;
    }),
    { numRuns: 25 },
  );
  expect(withQu).toBeGreaterThan(20);
});

it('sorts longest first, then alphabetically', () => {
  expect(longestFirst(['BOOK', 'SEATS', 'ANTS', 'RULES'])).toEqual(['RULES', 'SEATS', 'ANTS', 'BOOK']);
});
