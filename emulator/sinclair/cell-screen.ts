// The screen that the ZX81 and the Spectrum share: 32 x 24 cells, each of eight bytes of bitmap, one
// attribute and one character that stands for it in the text layer and in a terminal.

import type { Bitmap } from '../../charset/art.ts';
import type { Restorable } from '../core/checkpoint.ts';

export const COLUMNS = 32;
export const ROWS = 24;
/** Rows 22 and 23 are the machine's, for input and reports. */
export const PROGRAM_ROWS = 22;
export const CELL = 8;

/** In an attribute, bits 0 to 2 are the ink and 3 to 5 the paper. */
export const BRIGHT = 64;
export const FLASH = 128;

export interface Glyph {
  /** Eight bytes, the top bit leftmost. */
  readonly rows: ArrayLike<number>;
  /** One character, one terminal column wide. */
  readonly standIn: string;
  /** Part of a picture: a terminal shows its stand-in, but a screen reader is not told of it. */
  readonly picture?: boolean;
}

export const BLANK: Glyph = { rows: new Uint8Array(CELL), standIn: ' ' };

/** From an 8 x 8 bitmap, or the cell of a larger one whose corner is at (left, top). */
export function glyphOf(bitmap: Bitmap, standIn: string, left = 0, top = 0): Glyph {
  const rows = new Uint8Array(CELL).map((_, y) => {
    let bits = 0;
    for (let x = 0; x < CELL; x++) bits = (bits << 1) | (bitmap.pixels[(top + y) * bitmap.width + left + x] ? 1 : 0);
    return bits;
  });
  return { rows, standIn };
}

/** The block graphics by their quarters: bit 0 is top left, 1 top right, 2 bottom left and 3 bottom right. */
export const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

export function blockGlyph(quarters: number): Glyph {
  const half = (bits: number): number[] => Array(CELL / 2).fill((bits & 1 ? 0xf0 : 0) | (bits & 2 ? 0x0f : 0));
  return { rows: Uint8Array.of(...half(quarters), ...half(quarters >> 2)), standIn: QUARTERS.charAt(quarters) };
}

export function isOnScreen(row: number, column: number): boolean {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

/** What a cell is to a screen reader. */
export const TEXT = 0;
export const TICKING = 1;
export const PICTURE = 2;

type Cells = Pick<CellScreen, 'bitmap' | 'attributes' | 'standIns' | 'kinds'>;

/** The arrays are by cell, in row order. */
export class CellScreen {
  readonly bitmap = new Uint8Array(ROWS * COLUMNS * CELL);
  readonly attributes = new Uint8Array(ROWS * COLUMNS);
  readonly standIns: string[] = Array(ROWS * COLUMNS).fill(' ');
  /** TEXT, TICKING or PICTURE. */
  readonly kinds = new Uint8Array(ROWS * COLUMNS);

  constructor(attribute: number) {
    this.clear(attribute);
  }

  /** Off the screen, it does nothing. */
  put(row: number, column: number, glyph: Glyph, attribute: number, kind = TEXT): void {
    if (!isOnScreen(row, column)) return;
    const cell = row * COLUMNS + column;
    const { rows } = glyph;
    for (let y = 0; y < CELL; y++) this.bitmap[cell * CELL + y] = rows[y] ?? 0;
    this.attributes[cell] = attribute;
    this.standIns[cell] = glyph.standIn;
    this.kinds[cell] = glyph.picture ? PICTURE : kind;
  }

  /** Clears from `firstRow` up to, and not including, `endRow`. */
  clear(attribute: number, firstRow = 0, endRow = ROWS): void {
    const [start, end] = [firstRow * COLUMNS, endRow * COLUMNS];
    this.bitmap.fill(0, start * CELL, end * CELL);
    this.attributes.fill(attribute, start, end);
    this.standIns.fill(' ', start, end);
    this.kinds.fill(TEXT, start, end);
  }

  /** Moves the program's rows up by one, and frees the last. */
  scroll(attribute: number): void {
    const end = PROGRAM_ROWS * COLUMNS;
    this.bitmap.copyWithin(0, COLUMNS * CELL, end * CELL);
    for (const cells of [this.attributes, this.standIns, this.kinds]) cells.copyWithin(0, COLUMNS, end);
    this.clear(attribute, PROGRAM_ROWS - 1, PROGRAM_ROWS);
  }

  get part(): Restorable<Omit<Cells, 'standIns'> & { readonly text: string }> {
    const { bitmap, attributes, standIns, kinds } = this;
    // One string is copied far sooner than 768 are.
    return {
      state: () => ({ bitmap, attributes, kinds, text: standIns.join('\n') }),
      restore: (cells) => this.copyFrom({ ...cells, standIns: cells.text.split('\n') }),
    };
  }

  copyFrom(other: Cells): void {
    this.bitmap.set(other.bitmap);
    this.attributes.set(other.attributes);
    for (let cell = 0; cell < ROWS * COLUMNS; cell++) this.standIns[cell] = other.standIns[cell] ?? ' ';
    this.kinds.set(other.kinds);
  }
}
