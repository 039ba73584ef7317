// The places at which a player has room to cross a word that they may build from.

import { type Direction, type Square, step, turned } from './board.ts';
import { tileBeside } from './faults.ts';
import { type Position, type Seat, wordsToBuildFrom, wordThrough } from './position.ts';

export interface Opening {
  /** A lone tile to cross, or the first of a word that crosses there already and could be swallowed. */
  readonly square: Square;
  /** The way that the new word would run. */
  readonly direction: Direction;
  /** The squares before and after that could take a new tile. */
  readonly sides: readonly Square[];
}

function openingAt(position: Position, crossing: Square, direction: Direction): Opening {
  const run = wordThrough(position, crossing, direction)?.squares ?? [crossing];
  const square = run[0] ?? crossing;
  const isFree = (side: Square | undefined): side is Square =>
    side !== undefined && tileBeside(position, side, direction) === undefined;
  return {
    square,
    direction,
    sides: [step(square, direction, -1), step(square, direction, run.length)].filter(isFree),
  };
}

/** Lone tiles come first, and among them the newest word's. */
export function openings(position: Position, seat: Seat): Opening[] {
  const found = new Map<number, Opening>();
  for (const word of wordsToBuildFrom(position, seat).toReversed()) {
    for (const crossing of word.squares) {
      const opening = openingAt(position, crossing, turned(word.direction));
      if (opening.sides.length > 0) found.set(2 * opening.square + (word.direction === 'down' ? 0 : 1), opening);
    }
  }
  const swallows = ({ square, direction }: Opening): number => (wordThrough(position, square, direction) ? 1 : 0);
  return [...found.values()].sort((a, b) => swallows(a) - swallows(b));
}
