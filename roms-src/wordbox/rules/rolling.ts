// Rolls boards that are worth playing: for a new game, and for the challenge of the day.

import { dayNumber, Random } from '../../../emulator/index.ts';
import type { Lexicon, Lexicons } from '../../lexicon/index.ts';
import { type Board, rollBoard } from './board.ts';
import type { Contest } from './match.ts';
import { wordsByFirstLetter } from './solver.ts';

/** About one roll in twenty has fewer common words than this. */
export const FEWEST_COMMON_WORDS = 30;

/** Everyone must get the same board for a day, whichever release they have, so none of this may ever change. */
const DAILY = {
  terms: { minutes: 3, scoring: 'Linear', unique: false },
  wordList: 2,
  fewestCommonWords: 150,
  firstSeed: 0x5742_0000,
} as const;

function hasCommonWords(board: Board, lexicon: Lexicon, fewest: number): boolean {
  let count = 0;
  for (const words of wordsByFirstLetter(board, lexicon)) {
    count += words.filter((word) => lexicon.isCommon(word)).length;
    if (count >= fewest) break;
  }
  return count >= fewest;
}

/** Rolls until a board has enough common words. */
export function rollRichBoard(random: Random, lexicon: Lexicon, fewest: number = FEWEST_COMMON_WORDS): Board {
  for (;;) {
    const board = rollBoard(random);
    if (hasCommonWords(board, lexicon, fewest)) return board;
  }
}

export function contestOfDay(day: string, lexicons: Lexicons): Contest {
  const { terms, wordList, fewestCommonWords, firstSeed } = DAILY;
  const random = new Random(firstSeed + dayNumber(day));
  return { board: rollRichBoard(random, lexicons.at(wordList), fewestCommonWords), terms, wordList };
}
