// What a scene draws on: the 32 x 24 cells, two colours to each. Whatever falls off the screen is dropped.

import { FRAME, SLOPE } from '../../charset/sinclair/graphics.ts';
import {
  BLANK,
  CELL,
  CellScreen,
  COLUMNS,
  type Glyph,
  isOnScreen,
  PICTURE,
  TEXT,
  TICKING,
} from '../sinclair/cell-screen.ts';
import { type Area, area, SCREEN } from './area.ts';
import { BLACK, CYAN, GREEN, RED, restyle, type Style, WHITE, YELLOW } from './attributes.ts';
import { glyphFor, wrap } from './characters.ts';
import { pictureGlyph, type Sprite, spriteOf } from './sprite.ts';

export interface TextStyle extends Style {
  readonly bold?: boolean;
  /** Two rows high. */
  readonly tall?: boolean;
  /** A clock or a counter, whose changes a screen reader should not announce. */
  readonly ticking?: boolean;
  /** Letters that are part of a picture: a terminal shows them, but a screen reader is not told of them. */
  readonly picture?: boolean;
}

const FRAME_PARTS = spriteOf(FRAME, '╔═╗ ║ ║ ╚═╝');
const SLOPE_CELL = spriteOf(SLOPE, '▟');
const RAINBOW = [BLACK, RED, YELLOW, GREEN, CYAN, BLACK];

/** The cells behind a canvas. Only the machine sees them. */
export class Sheet extends CellScreen {
  border = BLACK;
  /** While a tape loads, the border's colour on each of 240 lines. */
  stripes: Uint8Array | undefined;

  constructor(attribute = WHITE) {
    super(attribute);
  }
}

/** Widens each stroke by a pixel, except where that would close a gap. */
function thicken(bits: number): number {
  return bits | ((bits >> 1) & ~(bits << 1));
}

/** The glyph with its top or its bottom half stretched over the whole cell. */
function stretched({ rows }: Glyph, firstRow: number): Uint8Array {
  return new Uint8Array(CELL).map((_, y) => rows[firstRow + (y >> 1)] ?? 0);
}

/** A style, worked out once for all the cells that it is used on. */
interface Pen {
  /** The bits of a cell's attribute that it leaves alone, and those that it sets. */
  readonly keeps: number;
  readonly sets: number;
  readonly kind: number;
}

function penOf(style: TextStyle): Pen {
  const kind = style.picture ? PICTURE : style.ticking ? TICKING : TEXT;
  return { keeps: restyle(255, style), sets: restyle(0, style), kind };
}

function eachCell({ row, column, width, height }: Area, visit: (row: number, column: number) => void): void {
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) visit(row + down, column + across);
  }
}

export class Canvas {
  readonly #sheet: Sheet;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  border(colour: number): void {
    this.#sheet.border = colour & 7;
  }

  /** Blanks an area. It is white ink on black paper, neither bright nor flashing, unless the style says otherwise. */
  fill(cells: Area, style: Style = {}): void {
    const attribute = restyle(WHITE, style);
    eachCell(cells, (row, column) => this.#sheet.put(row, column, BLANK, attribute));
  }

  /** Changes colours, and leaves what is drawn. With `picture`, it is no longer text. */
  tint(cells: Area, style: Style & Pick<TextStyle, 'picture'>): void {
    const { attributes, kinds } = this.#sheet;
    eachCell(cells, (row, column) => {
      const cell = row * COLUMNS + column;
      if (!isOnScreen(row, column)) return;
      attributes[cell] = restyle(attributes[cell] ?? 0, style);
      if (style.picture) kinds[cell] = PICTURE;
    });
  }

  /** One line, which does not wrap. */
  print(row: number, column: number, text: string, style: TextStyle = {}): void {
    const { bold, tall } = style;
    const pen = penOf(style);
    let at = column;
    for (const character of text) {
      const plain = glyphFor(character);
      const glyph = bold ? { ...plain, rows: new Uint8Array(plain.rows).map(thicken) } : plain;
      if (tall) {
        this.#put(row, at, { ...glyph, rows: stretched(glyph, 0) }, pen);
        this.#put(row + 1, at, { rows: stretched(glyph, CELL / 2), standIn: ' ' }, pen);
      } else this.#put(row, at, glyph, pen);
      at++;
    }
  }

  /** Prints a line midway across the screen, or across an area. */
  centre(row: number, text: string, style: TextStyle = {}, within: Area = SCREEN): void {
    this.print(row, within.column + ((within.width - [...text].length) >> 1), text, style);
  }

  /** Wraps text into an area, dropping the lines that do not fit. Gives the number of rows used. */
  paragraph(cells: Area, text: string, style: TextStyle = {}): number {
    const lines = wrap(text, cells.width).slice(0, cells.height);
    for (const [down, line] of lines.entries()) this.print(cells.row + down, cells.column, line, style);
    return lines.length;
  }

  draw(row: number, column: number, { width, glyphs }: Sprite, style: Style = {}): void {
    const pen = penOf(style);
    for (let cell = 0; cell < glyphs.length; cell++) {
      this.#put(row + Math.floor(cell / width), column + (cell % width), glyphs[cell] ?? BLANK, pen);
    }
  }

  /** Sets every pixel of an area by a function of its place on the screen. The colours stay: `tint` gives them. */
  paint(cells: Area, isInk: (x: number, y: number) => boolean): void {
    const pen = penOf({});
    eachCell(cells, (row, column) => {
      const rows = new Uint8Array(CELL).map((_, y) => {
        let bits = 0;
        for (let x = 0; x < CELL; x++) bits = (bits << 1) | (isInk(column * CELL + x, row * CELL + y) ? 1 : 0);
        return bits;
      });
      this.#put(row, column, pictureGlyph(rows), pen);
    });
  }

  /** A frame in the outermost cells of an area. `parts` is three cells by three: corners and edges. */
  frame(cells: Area, style: Style = {}, parts: Sprite = FRAME_PARTS): void {
    const third = (at: number, length: number): number => (at === length - 1 ? 2 : Math.min(at, 1));
    const pen = penOf(style);
    eachCell(cells, (row, column) => {
      const part = 3 * third(row - cells.row, cells.height) + third(column - cells.column, cells.width);
      if (part !== 4) this.#put(row, column, parts.glyphs[part] ?? BLANK, pen);
    });
  }

  /** A title on a black bar that ends in the rainbow, across the screen or the top row of an area. */
  heading(title: string, { row, column, width }: Area = SCREEN): void {
    this.fill(area(row, column, width, 1), { bright: true });
    for (let stripe = 1; stripe < RAINBOW.length; stripe++) {
      const colours = { ink: RAINBOW[stripe] ?? BLACK, paper: RAINBOW[stripe - 1] ?? BLACK };
      this.draw(row, column + width - RAINBOW.length + stripe, SLOPE_CELL, colours);
    }
    this.print(row, column + 1, title, { ink: WHITE, paper: BLACK });
  }

  #put(row: number, column: number, glyph: Glyph, { keeps, sets, kind }: Pen): void {
    const attribute = ((this.#sheet.attributes[row * COLUMNS + column] ?? 0) & keeps) | sets;
    this.#sheet.put(row, column, glyph, attribute, kind);
  }
}
