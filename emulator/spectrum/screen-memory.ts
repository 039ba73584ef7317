// The screen as the real machine holds it: 6,144 bytes of pixels and then 768 attributes. It has no characters, so
// the text layer is found by matching each cell's pixels against the font.

import { CELL, COLUMNS, type Glyph, isOnScreen, PICTURE, ROWS } from '../sinclair/cell-screen.ts';
import type { Sheet } from './canvas.ts';
import { chr, glyphFor } from './characters.ts';
import { pictureGlyph } from './sprite.ts';

export interface ScreenMemory {
  /** As in a .scr file. */
  readonly bytes: Uint8Array;
  readonly border: number;
}

const ATTRIBUTES = 6144;
/** From one line of a cell to the next. */
const NEXT_LINE = 256;
const SPACE = { glyph: glyphFor(' '), isInverse: false };
const FONT: readonly Glyph[] = Array.from({ length: 96 }, (_, index) => glyphFor(chr(32 + index)));

/** A cell's pixels as a short key, since every cell is looked up whenever the screen is read. 0xffff inverts them. */
function shapeOf(rows: ArrayLike<number>, flip = 0): string {
  const pair = (y: number): number => (((rows[y] ?? 0) << 8) | (rows[y + 1] ?? 0)) ^ flip;
  return String.fromCharCode(pair(0), pair(2), pair(4), pair(6));
}

const BY_SHAPE: ReadonlyMap<string, Glyph> = new Map(FONT.map((glyph) => [shapeOf(glyph.rows), glyph]));

/** Where the byte is that holds the pixels of a column of cells on a line, counting lines from the top. */
export function offsetOfPixels(line: number, column: number): number {
  return ((line & 192) << 5) | ((line & 7) << 8) | ((line & 56) << 2) | column;
}

/** Eight bytes for each of the characters from 32 to 127. */
export function fontBytes(): Uint8Array {
  return Uint8Array.from(FONT.flatMap(({ rows }) => Array.from(rows)));
}

/** The character that a cell's pixels show, plain or in inverse. A solid cell is an inverse space. */
export function characterIn(rows: Uint8Array): { glyph: Glyph; isInverse: boolean } | undefined {
  const plain = BY_SHAPE.get(shapeOf(rows));
  const glyph = plain ?? BY_SHAPE.get(shapeOf(rows, 0xffff));
  return glyph && { glyph, isInverse: !plain };
}

/** Inverse text is put on the sheet with its colours swapped, which looks the same, and which a terminal can show. */
export function paintMemory(sheet: Sheet, { bytes, border }: ScreenMemory): void {
  const rows = new Uint8Array(CELL);
  for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
    const [row, column] = [Math.floor(cell / COLUMNS), cell % COLUMNS];
    let ink = 0;
    for (let y = 0, at = offsetOfPixels(row * CELL, column); y < CELL; y++, at += NEXT_LINE) {
      rows[y] = bytes[at] ?? 0;
      ink |= bytes[at] ?? 0;
    }
    const attribute = bytes[ATTRIBUTES + cell] ?? 0;
    const found = ink === 0 ? SPACE : characterIn(rows);
    if (!found || (found.isInverse && found.glyph.standIn === ' '))
      sheet.put(row, column, pictureGlyph(rows), attribute);
    else if (!found.isInverse) sheet.put(row, column, found.glyph, attribute);
    else sheet.put(row, column, found.glyph, (attribute & 192) | ((attribute & 7) << 3) | ((attribute >> 3) & 7));
  }
  sheet.border = border & 7;
  for (let row = 0; row < ROWS; row++) blankDrawnLines(sheet, row);
}

/** A drawn line along the foot of some cells looks like underscores. It is given away by running on into a picture. */
function blankDrawnLines({ standIns, kinds, bitmap }: Sheet, row: number): void {
  const first = row * COLUMNS;
  const touches = (column: number, bit: number): boolean =>
    isOnScreen(row, column) &&
    kinds[first + column] === PICTURE &&
    ((bitmap[(first + column + 1) * CELL - 1] ?? 0) & bit) !== 0;
  const text = standIns.slice(first, first + COLUMNS).join('');
  for (const { 0: run, index } of text.matchAll(/_+/g)) {
    if (!touches(index - 1, 1) && !touches(index + run.length, 128)) continue;
    standIns.fill(' ', first + index, first + index + run.length);
    kinds.fill(PICTURE, first + index, first + index + run.length);
  }
}
