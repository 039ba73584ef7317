// Where a word could go, whatever its letters. A lane is a first square and a direction; each length that
// the board allows there is a slot.

import { DIRECTIONS, type Direction, type Square, squaresFrom, startAt, step } from '../board.ts';
import { tileBeside } from '../faults.ts';
import { type PlayedWord, type Position, type Seat, tileAt, wordsToBuildFrom } from '../position.ts';

export interface Lane {
  readonly direction: Direction;
  /** As far as the longest slot. */
  readonly squares: readonly Square[];
  /** The slots, shortest first. */
  readonly lengths: readonly number[];
}

/** `anchors` are the squares at which a word running this way crosses one that it may build from. */
function laneFrom(
  position: Position,
  first: Square,
  direction: Direction,
  longest: number,
  anchors: ReadonlySet<Square> | undefined,
): Lane | undefined {
  if (tileAt(position, step(first, direction, -1))) return undefined;
  const squares = squaresFrom(startAt(first, direction), longest);
  const lengths: number[] = [];
  let anchored = anchors === undefined;
  let adds = false;
  for (let at = 0; at < squares.length; at++) {
    const square = squares[at] as Square;
    if (position.tiles[square]) anchored ||= anchors?.has(square) === true;
    else if (tileBeside(position, square, direction) === undefined) adds = true;
    else break;
    if (at > 0 && anchored && adds && !tileAt(position, step(square, direction, 1))) lengths.push(at + 1);
  }
  return lengths.length === 0 ? undefined : { direction, squares: squares.slice(0, lengths.at(-1)), lengths };
}

/** Every lane in which this player could put a word of up to `longest` letters. `isWanted` spares working out others. */
export function lanesFor(
  position: Position,
  seat: Seat,
  longest: number,
  isWanted: (first: Square, direction: Direction) => boolean = () => true,
): Lane[] {
  const roots = wordsToBuildFrom(position, seat);
  const lanes: Lane[] = [];
  for (const direction of DIRECTIONS) {
    const anchors = roots.length === 0 ? undefined : squaresToCross(roots, direction);
    for (const first of anchors ? squaresBefore(anchors, direction, longest) : position.tiles.keys()) {
      const lane = isWanted(first, direction) && laneFrom(position, first, direction, longest, anchors);
      if (lane) lanes.push(lane);
    }
  }
  return lanes;
}

function squaresToCross(words: readonly PlayedWord[], direction: Direction): Set<Square> {
  const squares = new Set<Square>();
  for (const word of words) if (word.direction !== direction) for (const square of word.squares) squares.add(square);
  return squares;
}

/** The squares from which a word of up to `longest` letters reaches one of these. */
function squaresBefore(squares: Iterable<Square>, direction: Direction, longest: number): Set<Square> {
  const firsts = new Set<Square>();
  for (const square of squares) {
    for (let back = 0; back < longest; back++) firsts.add(step(square, direction, -back) ?? square);
  }
  return firsts;
}
