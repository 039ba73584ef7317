// The words on a board that nobody found.

import type { Lexicon } from '../../lexicon/index.ts';
import type { Match } from './match.ts';
import { longestFirst, solveBoard } from './solver.ts';

export interface Tally {
  readonly found: number;
  readonly total: number;
}

export interface Missed {
  /** The everyday words first, and within each kind the longest. */
  readonly words: readonly string[];
  readonly all: Tally;
  readonly common: Tally;
}

/** A coarse word scores if a player finds it, but is never volunteered. */
export function missedIn({ board, seats }: Match, lexicon: Lexicon): Missed {
  const found = new Set(seats.flatMap((seat) => seat.words));
  const missed = longestFirst(
    solveBoard(board, lexicon).filter((word) => !found.has(word) && !lexicon.endsCoarseWord(lexicon.find(word))),
  );
  const common = missed.filter((word) => lexicon.isCommon(word));
  const commonFound = [...found].filter((word) => lexicon.isCommon(word)).length;
  return {
    words: [...common, ...missed.filter((word) => !lexicon.isCommon(word))],
    all: { found: found.size, total: found.size + missed.length },
    common: { found: commonFound, total: commonFound + common.length },
  };
}
