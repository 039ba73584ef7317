// The part of the board that a phone shows enlarged, where a square is large enough for a finger.

import { clamp, type Zoom } from '../../../../emulator/index.ts';
import { COLUMNS, columnOf, ROWS, rowOf, type Square } from '../../rules/board.ts';
import { BOARD } from './board.ts';

/** In squares. Any more, and on a phone with a link's ribbon they would be under 24 px. */
const [WIDTH, HEIGHT] = [15, 5];
const CELL = 8;

/** Its first column and row. */
export interface Lens {
  readonly column: number;
  readonly row: number;
}

function follow(first: number | undefined, at: number, length: number, most: number): number {
  const isWellInside = first !== undefined && at > first && at < first + length - 1;
  return isWellInside ? first : clamp(at - (length >> 1), 0, most - length);
}

/** It stays still until the square nears its edge, so that a tap in it does not move what was tapped. */
export function lensOn(square: Square, before?: Lens): Lens {
  return {
    column: follow(before?.column, columnOf(square), WIDTH, COLUMNS),
    row: follow(before?.row, rowOf(square), HEIGHT, ROWS),
  };
}

export function zoomOf({ column, row }: Lens): Zoom {
  const [x, y] = [CELL * (BOARD.column + column), CELL * (BOARD.row + row)];
  return { x, y, width: CELL * WIDTH, height: CELL * HEIGHT, onlyBeside: true };
}
