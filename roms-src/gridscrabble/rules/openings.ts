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

/** The newest word's first. One place may come twice, where a word runs through two others. */
function* eachOpening(position: Position, seat: Seat): Generator<Opening> {
  for (const word of wordsToBuildFrom(position, seat).toReversed()) {
    for (const crossing of word.squares) {
      const opening = openingAt(position, crossing, turned(word.direction));
      if (opening.sides.length > 0) yield opening;
    }
  }
}

function swallows(position: Position, { square, direction }: Opening): boolean {
  return wordThrough(position, square, direction) !== undefined;
}

/** Lone tiles come first, and among them the newest word's. */
export function openings(position: Position, seat: Seat): Opening[] {
  const found = new Map(Array.from(eachOpening(position, seat), (each) => [`${each.square} ${each.direction}`, each]));
  return [...found.values()].sort((a, b) => Number(swallows(position, a)) - Number(swallows(position, b)));
}

/** The first of `openings`, without finding them all. */
export function firstOpening(position: Position, seat: Seat): Opening | undefined {
  let first: Opening | undefined;
  for (const opening of eachOpening(position, seat)) {
    if (!swallows(position, opening)) return opening;
    first ??= opening;
  }
  return first;
}
