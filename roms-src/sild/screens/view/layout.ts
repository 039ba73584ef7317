// Where everything is on the playing screen, in cells. Tapes depend on these areas.

import { clamp, type Point } from '../../../../emulator/index.ts';
import { type Area, area, inside } from '../../../../emulator/spectrum/index.ts';
import { HEIGHT, WIDTH } from '../../rules/board.ts';
import { type Piece, widthOf } from '../../rules/pieces.ts';
import type { Move, Position } from '../../rules/position.ts';

export const PATTERN: Area = area(1, 0, WIDTH + 2, HEIGHT + 2);
export const TALLY: Area = area(1, 9, 6, 10);
export const BOX: Area = area(12, 0, 15, 6);
export const SLOT_AREAS: readonly Area[] = [0, 5, 10].map((column) => area(13, column, 5, 5));
/** Frame included: a drop counts anywhere in it. */
export const WELL: Area = area(1, 16, 2 * WIDTH + 2, 2 * HEIGHT + 2);
export const FLOOR_ROW = WELL.row + WELL.height - 1;
export const MESSAGE: Area = area(22, 0, 32, 2);

export const TRASH: Area = area(18, 0, 9, 4);
export const BUTTON_ROW = 19;
export const MENU: Area = area(BUTTON_ROW, 9, 6, 3);
export const ADD_SWITCH: Area = area(BUTTON_ROW, 16, 8, 3);
export const REMOVE_SWITCH: Area = area(BUTTON_ROW, 24, 8, 3);
/** At the end of a deal, this takes the Block Box's place. */
export const VERDICT: Area = area(11, 0, 15, 8);

/** The left cell of a board column. */
export function cellColumnOf(column: number): number {
  return WELL.column + 1 + 2 * column;
}

/** The top cell of a block. Half a row is one cell. */
export function cellRowOf(row: number): number {
  return FLOOR_ROW - 2 - 2 * row;
}

/** The board column at a point, or the Trash. The walls count as the columns beside them. */
export function targetAt(point: Point): number | 'trash' | undefined {
  if (inside(WELL, point)) return clamp((point.x - 8 * cellColumnOf(0)) >> 4, 0, WIDTH - 1);
  return inside(TRASH, point) ? 'trash' : undefined;
}

export function middleOf({ row, column, width, height }: Area): Point {
  return { x: 8 * column + 4 * width, y: 8 * row + 4 * height };
}

/** The drag that makes a move. */
export function dragFor(move: Move, box: Position['box']): { from: Point; to: Point } {
  const piece = box[move.slot];
  const from = middleOf(SLOT_AREAS[move.slot] ?? BOX);
  if (!piece || move.kind === 'trash') return { from, to: middleOf(TRASH) };
  return { from, to: middleOf(area(cellRowOf(2), cellColumnOf(move.column + gripOf(piece)), 2, 2)) };
}

/** The pointer holds a piece by its middle column, or by the left one of two. */
export function gripOf(piece: Piece): number {
  return (widthOf(piece) - 1) >> 1;
}
