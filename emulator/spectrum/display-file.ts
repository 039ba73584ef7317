// The screen that BASIC's statements write on, with the colours, the PRINT position and the UDGs that they use.

import { CELL, COLUMNS, type Glyph, PROGRAM_ROWS, ROWS } from '../sinclair/cell-screen.ts';
import type { InputLine } from '../sinclair/input-line.ts';
import { Printer, type PrintItem } from '../sinclair/printer.ts';
import { OUT_OF_RANGE, Report, wholeUpTo } from '../sinclair/report.ts';
import { contrast, POWER_ON, restyle, type Style, WHITE } from './attributes.ts';
import { Sheet } from './canvas.ts';
import { chr, FIRST_UDG, glyphFor, UDG_LETTERS } from './characters.ts';
import { attributeOver, type Colours, forPoints, pixelsOver, recoloured } from './colours.ts';
import type { Pen } from './drawing.ts';
import { characterIn, type ScreenMemory } from './screen-memory.ts';
import { pictureGlyph } from './sprite.ts';

export interface PrintStyle extends Style {
  /** Flips the pixels of what is drawn, and leaves the rest. */
  readonly over?: boolean;
  readonly inverse?: boolean;
}

/** A style among the items of a PRINT lasts until the end of that statement. */
export type Printable = PrintItem | PrintStyle;

const COLOUR_FIELDS = [
  ['INK', 'ink'],
  ['PAPER', 'paper'],
  ['FLASH', 'flash'],
  ['BRIGHT', 'bright'],
  ['INVERSE', 'inverse'],
  ['OVER', 'over'],
] as const;
const CURSOR = '\0';
const WIDTH = COLUMNS * CELL;
const HEIGHT = PROGRAM_ROWS * CELL;

export class DisplayFile {
  readonly sheet = new Sheet(POWER_ON);
  /** What is shown in the sheet's place, for a game that keeps the screen itself. */
  source: (() => ScreenMemory) | undefined;
  /** The permanent colours. */
  colours: Colours = { attribute: POWER_ON, keeps: 0, flags: 0 };
  /** The scrolls that `printPaged` may make before it has to ask. */
  scrollsLeft = 0;
  readonly udgs = new Map<string, Glyph>([...UDG_LETTERS].map((letter, at) => [chr(FIRST_UDG + at), glyphFor(letter)]));
  readonly printer = new Printer({
    put: (row, column, character) => this.#print(row, column, character),
    scroll: () => {
      this.sheet.scroll(this.colours.attribute);
      this.scrollsLeft--;
    },
    erasesGaps: true,
  });
  readonly pen: Pen = { x: 0, y: 0, plot: (x, y) => this.#plot(x, y) };
  /** Whether 8 and 9 are colours. */
  readonly hasTenColours: boolean;
  #temporary = this.colours;

  constructor(hasTenColours: boolean) {
    this.hasTenColours = hasTenColours;
    this.sheet.border = WHITE;
  }

  clear(): void {
    this.sheet.clear(this.colours.attribute);
    this.clearFoot();
    this.printer.moveTo(0, 0);
    this.pen.x = 0;
    this.pen.y = 0;
    this.scrollsLeft = 0;
  }

  styled(colours: Colours, style: PrintStyle): Colours {
    return COLOUR_FIELDS.reduce((sofar, [item, field]) => {
      const value = style[field];
      if (value === undefined) return sofar;
      const isSpecial = this.hasTenColours && (value === 8 || value === 9);
      const isSwitch = item !== 'INK' && item !== 'PAPER';
      return recoloured(sofar, item, isSwitch ? Number(Boolean(value)) : Number(value) & (isSpecial ? 15 : 7)) ?? sofar;
    }, colours);
  }

  /** With `goesOn`, the items are more of the same statement, and keep its styles. */
  write(items: readonly Printable[], goesOn = false): void {
    if (!goesOn) this.#temporary = this.colours;
    for (const item of items) {
      if (typeof item !== 'object' || 'control' in item) this.printer.write([item]);
      else this.#temporary = this.styled(this.#temporary, item);
    }
  }

  /** The pen, in the permanent colours and this style. */
  penWith(style: PrintStyle): Pen {
    this.#temporary = this.styled(forPoints(this.colours), style);
    return this.pen;
  }

  pixelsAt(row: number, column: number): Uint8Array {
    const cell = row * COLUMNS + column;
    return this.sheet.bitmap.slice(cell * CELL, (cell + 1) * CELL);
  }

  /** From a grid of 256 x 176 that starts at the bottom left, to a cell and a pixel in it. */
  locate(x: number, y: number): { row: number; column: number; line: number; bit: number } {
    const across = wholeUpTo(x, WIDTH - 1);
    const down = HEIGHT - 1 - wholeUpTo(y, HEIGHT - 1);
    return {
      row: Math.floor(down / CELL),
      column: Math.floor(across / CELL),
      line: down % CELL,
      bit: 0x80 >> (across % CELL),
    };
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

  #attributeOver(row: number, column: number): number {
    return attributeOver(this.sheet.attributes[row * COLUMNS + column] ?? 0, this.#temporary);
  }

  #plot(x: number, y: number): void {
    if (x < 0 || y < 0) throw new Report(OUT_OF_RANGE);
    const { row, column, line, bit } = this.locate(x, y);
    const rows = this.pixelsAt(row, column);
    rows[line] = pixelsOver(rows[line] ?? 0, bit, this.#temporary, bit);
    this.sheet.put(row, column, pictureGlyph(rows), this.#attributeOver(row, column));
  }

  #print(row: number, column: number, character: string): void {
    const glyph = this.udgs.get(character) ?? glyphFor(character);
    const rows = this.pixelsAt(row, column).map((old, y) => pixelsOver(old, glyph.rows[y] ?? 0, this.#temporary));
    // OVER and INVERSE may leave the character, another one, or just a picture.
    const isAsDrawn = rows.every((bits, y) => bits === glyph.rows[y]);
    const shown = isAsDrawn ? glyph : { ...(characterIn(rows)?.glyph ?? pictureGlyph(rows)), rows };
    this.sheet.put(row, column, shown, this.#attributeOver(row, column));
  }

  #put(row: number, column: number, character: string, attribute: number): void {
    this.sheet.put(row, column, this.udgs.get(character) ?? glyphFor(character), attribute);
  }
}
