// The PRINT position, and how AT, TAB and the comma move it.

import { COLUMNS, PROGRAM_ROWS, ROWS } from './cell-screen.ts';
import { Report, SCREEN_FULL, wholeUpTo } from './report.ts';

export type PrintControl =
  | { readonly control: 'at'; readonly row: number; readonly column: number }
  | { readonly control: 'tab'; readonly column: number }
  | { readonly control: 'comma' };

export type PrintItem = string | number | PrintControl;

export function at(row: number, column: number): PrintControl {
  return { control: 'at', row, column };
}

export function tab(column: number): PrintControl {
  return { control: 'tab', column };
}

/** Moves to column 16, or to the next line. */
export const COMMA: PrintControl = { control: 'comma' };

export interface Paper {
  put(row: number, column: number, character: string): void;
  /** The Spectrum overwrites what TAB and the comma pass over; the ZX81 leaves it. */
  readonly erasesGaps: boolean;
  /** Frees the last row. Without it, running out of screen is report 5. */
  scroll?(): void;
}

const ZONE = 16;

export class Printer {
  row = 0;
  /** 32 after a full line: the move to the next is made only when it has to be. */
  column = 0;
  readonly #paper: Paper;

  constructor(paper: Paper) {
    this.#paper = paper;
  }

  moveTo(row: number, column: number): void {
    const to = { row: wholeUpTo(row, ROWS - 1), column: wholeUpTo(column, COLUMNS - 1) };
    if (to.row >= PROGRAM_ROWS) throw new Report(SCREEN_FULL);
    this.row = to.row;
    this.column = to.column;
  }

  newLine(): void {
    this.#makeRoom();
    this.row++;
    this.column = 0;
  }

  write(items: readonly PrintItem[]): void {
    for (const item of items) {
      if (typeof item !== 'object') for (const character of String(item)) this.#put(character);
      else if (item.control === 'at') this.moveTo(item.row, item.column);
      else if (item.control === 'tab') this.#tab(wholeUpTo(item.column, 255) % COLUMNS);
      else {
        this.#put(' ');
        this.#tab(this.column <= ZONE ? ZONE : 0);
      }
    }
  }

  #makeRoom(): void {
    if (this.row < PROGRAM_ROWS) return;
    if (!this.#paper.scroll) throw new Report(SCREEN_FULL);
    this.#paper.scroll();
    this.row = PROGRAM_ROWS - 1;
  }

  #put(character: string): void {
    if (this.column === COLUMNS) this.newLine();
    this.#makeRoom();
    this.#paper.put(this.row, this.column++, character);
  }

  #skipTo(column: number): void {
    while (this.#paper.erasesGaps && this.column < column) this.#put(' ');
    this.column = column;
  }

  #tab(column: number): void {
    if (this.column > column) {
      this.#skipTo(COLUMNS);
      this.newLine();
    }
    this.#skipTo(column);
  }
}
