// The mouse pointer. It is white with a black outline, so that one or the other stands out on any colour. On
// revision 1 it has no colours of its own, and is drawn in the two of each cell that it crosses.

import { POINTER } from '../../charset/sinclair/graphics.ts';
import type { Point } from '../core/geometry.ts';
import { BRIGHT, CELL, COLUMNS, isOnScreen } from '../sinclair/cell-screen.ts';
import { cellAt } from './area.ts';
import { BLACK, contrast, WHITE } from './attributes.ts';

const WIDTH = COLUMNS * CELL;
const OUTLINE = 1;
const BRIGHT_WHITE = WHITE + 8;

/** A cell's ink and paper. If they are too alike to show the pointer, it takes over the ink: attribute clash. */
function clash(pixels: Uint8Array, row: number, column: number, attribute: number): [ink: number, paper: number] {
  const bright = attribute & BRIGHT ? 8 : 0;
  const [ink, paper] = [attribute & 7, (attribute >> 3) & 7];
  if (Math.abs(ink - paper) > 2) return [ink + bright, paper + bright];
  for (let at = 0; at < CELL * CELL; at++) {
    const pixel = (row * CELL + Math.floor(at / CELL)) * WIDTH + column * CELL + (at % CELL);
    if (pixels[pixel] !== paper + bright) pixels[pixel] = contrast(paper) + bright;
  }
  return [contrast(paper) + bright, paper + bright];
}

export function drawPointer(pixels: Uint8Array, attributes: Uint8Array, tip: Point, isSolid: boolean): void {
  POINTER.pixels.forEach((part, at) => {
    const [x, y] = [tip.x + (at % POINTER.width), tip.y + Math.floor(at / POINTER.width)];
    const { row, column } = cellAt({ x, y });
    if (part === 0 || !isOnScreen(row, column)) return;
    const [ink, paper] = isSolid
      ? [BRIGHT_WHITE, BLACK]
      : clash(pixels, row, column, attributes[row * COLUMNS + column] ?? 0);
    pixels[y * WIDTH + x] = part === OUTLINE ? paper : ink;
  });
}
