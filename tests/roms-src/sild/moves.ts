// Sild's moves as a player makes them: by keys, by dragging and by tapping.

import type { JsonObject, Point } from '../../../emulator/index.ts';
import { makeDeal, solutionOf } from '../../../roms-src/sild/rules/deals.ts';
import type { Level } from '../../../roms-src/sild/rules/levels.ts';
import { type Move, type Position, play } from '../../../roms-src/sild/rules/position.ts';
import * as layout from '../../../roms-src/sild/screens/view/layout.ts';

export type Seen = Pick<Position, 'box' | 'columns' | 'pattern'>;
export const seenIn = (state: JsonObject) => state as unknown as Seen;

/** A deal's winning moves, each with the position that it is made in. */
export function winningMoves(level: Level, number: number): [Move, Position][] {
  const deal = makeDeal(level, number);
  let position = deal.start;
  return solutionOf(deal).map((move) => {
    const before = position;
    position = play(before, move);
    return [move, before];
  });
}

export function keysFor(move: Move): string[] {
  if (move.kind === 'trash') return [`${move.slot + 1}`, 't'];
  return [`${move.slot + 1}`, ...Array(6).fill('Left'), ...Array(move.column).fill('Right'), move.kind.charAt(0)];
}

/** Where a move's piece is taken from, where it goes, and the side of the switch that it needs. */
export function pointsFor(move: Move, { box }: Seen): { from: Point; to: Point; side: Point } {
  const side = layout.middleOf(move.kind === 'remove' ? layout.REMOVE_SWITCH : layout.ADD_SWITCH);
  return { ...layout.dragFor(move, box), side };
}

const spell = ({ x, y }: Point) => `${x} ${y}`;

/** Each gives lines of a tape. */
export const WAYS = {
  keys: (move: Move) => keysFor(move).map((key) => `press ${key}`),
  mouse(move: Move, seen: Seen) {
    const { from, to } = pointsFor(move, seen);
    return [`${move.kind === 'remove' ? 'right-drag' : 'drag'} ${spell(from)} to ${spell(to)}`];
  },
  taps(move: Move, seen: Seen) {
    const { from, to, side } = pointsFor(move, seen);
    return (move.kind === 'trash' ? [from, to] : [side, from, to, to]).map((point) => `click ${spell(point)}`);
  },
};
