// The screen that BASIC's statements write on, with the colours, the PRINT position and the UDGs that they use.

import { CELL, COLUMNS, type Glyph, PROGRAM_ROWS, ROWS } from '../sinclair/cell-screen.ts';
import type { InputLine } from '../sinclair/input-line.ts';
import { Printer, type PrintItem } from '../sinclair/printer.ts';
import { wholeUpTo } from '../sinclair/report.ts';
import { contrast, POWER_ON, restyle, type Style, WHITE } from './attributes.ts';
import { Sheet } from './canvas.ts';
import { chr, FIRST_UDG, glyphFor, UDG_LETTERS } from './characters.ts';
import { pictureGlyph } from './sprite.ts';

/** A style among the items of a PRINT lasts until the end of that statement. */
export type Printable = PrintItem | Style;

const CURSOR = '\0';

export class DisplayFile {
  readonly sheet = new Sheet(POWER_ON);
  /** The permanent colours. */
  attribute = POWER_ON;
  udgs = new Map<string, Glyph>([...UDG_LETTERS].map((letter, at) => [chr(FIRST_UDG + at), glyphFor(letter)]));
  readonly printer = new Printer({
    put: (row, column, character) => this.#put(row, column, character, this.#temporary),
    scroll: () => this.sheet.scroll(this.attribute),
    erasesGaps: true,
  });
  #temporary = POWER_ON;

  constructor() {
    this.sheet.border = WHITE;
  }

  clear(): void {
    this.sheet.clear(this.attribute);
    this.clearFoot();
    this.printer.moveTo(0, 0);
  }

  write(items: readonly Printable[]): void {
    this.#temporary = this.attribute;
    for (const item of items) {
      if (typeof item !== 'object' || 'control' in item) this.printer.write([item]);
      else this.#temporary = restyle(this.#temporary, item);
    }
  }

  /** On a grid of 256 x 176, from the bottom left. The whole cell takes the ink. */
  plot(x: number, y: number): void {
    const across = wholeUpTo(x, COLUMNS * CELL - 1);
    const down = PROGRAM_ROWS * CELL - 1 - wholeUpTo(y, PROGRAM_ROWS * CELL - 1);
    const [row, column] = [Math.floor(down / CELL), Math.floor(across / CELL)];
    const cell = row * COLUMNS + column;
    const rows = this.sheet.bitmap.slice(cell * CELL, (cell + 1) * CELL);
    rows[down % CELL] = (rows[down % CELL] ?? 0) | (0x80 >> (across % CELL));
    this.sheet.put(row, column, pictureGlyph(rows), restyle(this.sheet.attributes[cell] ?? 0, { ink: this.attribute }));
  }

  /** The two input rows take the border's colour. */
  clearFoot(): void {
    this.sheet.clear(this.#foot, PROGRAM_ROWS);
  }

  showAtFoot(text: string): void {
    const characters = [...text].slice(0, PROGRAM_ROWS * COLUMNS);
    const firstRow = ROWS - Math.ceil(characters.length / COLUMNS);
    this.sheet.clear(this.#foot, Math.min(firstRow, PROGRAM_ROWS));
    characters.forEach((character, at) => {
      const [row, column] = [firstRow + Math.floor(at / COLUMNS), at % COLUMNS];
      if (character === CURSOR) this.#put(row, column, 'L', restyle(this.#foot, { flash: true }));
      else this.#put(row, column, character, this.#foot);
    });
  }

  showInput(prompt: string, line: InputLine): void {
    this.showAtFoot(prompt + line.layOut(CURSOR).characters.join(''));
  }

  get #foot(): number {
    return restyle(0, { ink: contrast(this.sheet.border), paper: this.sheet.border });
  }

  #put(row: number, column: number, character: string, attribute: number): void {
    this.sheet.put(row, column, this.udgs.get(character) ?? glyphFor(character), attribute);
  }
}
