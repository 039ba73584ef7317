// The ZX81's display file, on the shared cell screen.

import { sinclairFont } from '../../charset/sinclair/font.ts';
import {
  BLANK,
  blockGlyph,
  CELL,
  CellScreen,
  COLUMNS,
  type Glyph,
  glyphOf,
  PROGRAM_ROWS,
  QUARTERS,
  ROWS,
  TEXT,
  TICKING,
} from '../sinclair/cell-screen.ts';
import type { InputLine } from '../sinclair/input-line.ts';
import { wholeUpTo } from '../sinclair/report.ts';
import { chr, FIRST_TEXT, INVERSE, INVERSE_SPACE, inverse, printedCode } from './characters.ts';

export const PALETTE: readonly number[] = [0x000000, 0xffffff];
export const WHITE = 1;
const BLACK_ON_WHITE = WHITE << 3;
const WHITE_ON_BLACK = WHITE;

const FIRST_GREY = 8;
/** Codes 8, 9 and 10: which rows are grey. */
const GREY_ROWS = [0b1111_1111, 0b1111_0000, 0b0000_1111];

function graphicOf(code: number): Glyph {
  const plain = code % INVERSE;
  const grey = Array.from({ length: CELL }, (_, y) =>
    ((GREY_ROWS[plain - FIRST_GREY] ?? 0) >> y) & 1 ? 0xaa >> (y % 2) : 0,
  );
  const rows = plain < FIRST_GREY ? blockGlyph(plain).rows : grey;
  return { rows: Uint8Array.from(rows, (bits) => (code === plain ? bits : ~bits)), standIn: chr(code) };
}

// Inverse text is drawn by swapping the colours, so that a terminal can show it too.
const CELLS: readonly (readonly [Glyph, number])[] = Array.from({ length: INVERSE + 64 }, (_, code) => {
  const plain = code % INVERSE;
  if (plain < FIRST_TEXT) return [graphicOf(code), BLACK_ON_WHITE];
  return [glyphOf(sinclairFont.glyph(chr(plain)), chr(plain)), code === plain ? BLACK_ON_WHITE : WHITE_ON_BLACK];
});
const SPACE_IN_INVERSE = [BLANK, WHITE_ON_BLACK] as const;

/** Eight bytes for each of the 64 characters. */
export function fontBytes(): number[] {
  return CELLS.slice(0, 64).flatMap(([{ rows }]) => Array.from(rows));
}

export class Zx81Screen {
  readonly cells = new CellScreen(BLACK_ON_WHITE);
  /** Whether what is printed now is part of a ticking clock. */
  ticking = false;
  /** Gives the code in every cell, for a game that keeps the screen itself. */
  source: (() => ArrayLike<number>) | undefined;

  get shown(): CellScreen {
    for (const [cell, code] of Array.from(this.source?.() ?? []).entries()) {
      this.put(Math.floor(cell / COLUMNS), cell % COLUMNS, chr(code));
    }
    return this.cells;
  }

  put(row: number, column: number, character: string): void {
    const cell = (character === INVERSE_SPACE ? undefined : CELLS[printedCode(character)]) ?? SPACE_IN_INVERSE;
    this.cells.put(row, column, cell[0], cell[1], this.ticking ? TICKING : TEXT);
  }

  clear(firstRow = 0): void {
    this.cells.clear(BLACK_ON_WHITE, firstRow);
  }

  scroll(): void {
    this.cells.scroll(BLACK_ON_WHITE);
  }

  /** Sets or clears a quarter of a cell, on a grid of 64 x 44 whose origin is at the bottom left. */
  plot(x: number, y: number, black: boolean): void {
    const across = wholeUpTo(x, 2 * COLUMNS - 1);
    const down = 2 * PROGRAM_ROWS - 1 - wholeUpTo(y, 2 * PROGRAM_ROWS - 1);
    const [row, column] = [down >> 1, across >> 1];
    const old = Math.max(0, QUARTERS.indexOf(this.cells.standIns[row * COLUMNS + column] ?? ' '));
    const quarter = 1 << ((down % 2) * 2 + (across % 2));
    this.put(row, column, QUARTERS.charAt(black ? old | quarter : old & ~quarter));
  }

  /** The input area keeps a blank row above it, so a long line wipes the program's rows from the bottom up. */
  showInput(line: InputLine): void {
    const { firstRow, characters } = line.layOut(inverse('L'));
    this.clear(firstRow - 1);
    this.#putFrom(firstRow, characters);
  }

  showAtFoot(text: string): void {
    this.clear(PROGRAM_ROWS);
    this.#putFrom(ROWS - 1, [...text]);
  }

  #putFrom(row: number, characters: readonly string[]): void {
    characters.forEach((character, at) => {
      this.put(row + Math.floor(at / COLUMNS), at % COLUMNS, character);
    });
  }
}
