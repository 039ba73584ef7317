// Where a word could go, whatever its letters. A lane is a first square and a direction; each length that
// the board allows there is a slot.

import { DIRECTIONS, type Direction, SQUARES, type Square, squaresFrom, startAt, step, turned } from '../board.ts';
import { tileBeside } from '../faults.ts';
import { type Position, type Seat, tileAt, wordsToBuildFrom } from '../position.ts';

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
  return DIRECTIONS.flatMap((direction) => {
    const crossings = roots.filter((word) => word.direction === turned(direction)).flatMap((word) => word.squares);
    const anchors = roots.length === 0 ? undefined : new Set(crossings);
    const firsts = anchors
      ? squaresBefore(crossings, direction, longest)
      : Array.from({ length: SQUARES }, (_, square) => square);
    return [...firsts]
      .filter((first) => isWanted(first, direction))
      .map((first) => laneFrom(position, first, direction, longest, anchors))
      .filter((lane) => lane !== undefined);
  });
}

/** The squares from which a word of up to `longest` letters reaches one of these. */
function squaresBefore(squares: readonly Square[], direction: Direction, longest: number): Set<Square> {
  const firsts = new Set<Square>();
  for (const square of squares) {
    for (let back = 0; back < longest; back++) firsts.add(step(square, direction, -back) ?? square);
  }
  return firsts;
}
