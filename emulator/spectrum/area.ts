// Rectangles of cells. The pointer, and whatever a host is told, are in pixels.

import { type Box, box, contains, type Point } from '../core/geometry.ts';
import { CELL, COLUMNS, ROWS } from '../sinclair/cell-screen.ts';

export interface Area {
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly height: number;
}

export function area(row: number, column: number, width: number, height: number): Area {
  return { row, column, width, height };
}

export const SCREEN: Area = area(0, 0, COLUMNS, ROWS);

export function boxOf({ row, column, width, height }: Area): Box {
  return box(column * CELL, row * CELL, width * CELL, height * CELL);
}

export function inside(cells: Area, point: Point): boolean {
  return contains(boxOf(cells), point);
}

/** The cell at a point, which may be off the screen. */
export function cellAt({ x, y }: Point): { row: number; column: number } {
  return { row: Math.floor(y / CELL), column: Math.floor(x / CELL) };
}
