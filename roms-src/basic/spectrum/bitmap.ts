// The Spectrum's screen in memory: cells, points and whole rows. It has no characters, only their pixels.

import { attributeOver, type Colours, offsetOfPixels, pixelsOver } from '../../../emulator/spectrum/index.ts';
import type { Memory } from '../run/memory.ts';
import { COLUMNS } from '../run/paper.ts';
import { FIRST_BLOCK, FIRST_UDG, SCREEN, SPACE, SYSTEM } from './dialect.ts';

export const ROWS = 24;
export const WIDTH = 256;
/** PLOT has only the top 22 rows. */
export const HEIGHT = 176;
const ATTRIBUTES = 22528;
const CELL = 8;
/** The lines of a cell lie this far apart. */
const LINE_STEP = 256;

/** A line of a block graphic, by two bits of its code. */
const BLOCK_HALVES = [0x00, 0x0f, 0xf0, 0xff];

const cellAt = (row: number, column: number): number => SCREEN + offsetOfPixels(row * CELL, column);

export class Bitmap {
  readonly #memory: Memory;
  readonly #bytes: Uint8Array;

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#bytes = memory.bytes;
  }

  attribute(row: number, column: number): number {
    return this.#memory.byte(ATTRIBUTES + row * COLUMNS + column);
  }

  /** A program may point the font and the graphics at shapes of its own, so both are read from memory. */
  put(row: number, column: number, code: number, colours: Colours): void {
    const bytes = this.#bytes;
    const shape = this.#shapeOf(code);
    // Every line of a cell is mixed in the same way: what is kept of the old pixels, and what is flipped of the new.
    const kept = pixelsOver(255, 0, colours) ^ pixelsOver(0, 0, colours);
    const flipped = pixelsOver(0, 0, colours);
    for (let line = 0, at = cellAt(row, column); line < CELL; line++, at += LINE_STEP) {
      const bits =
        shape < 0
          ? (BLOCK_HALVES[(line < CELL / 2 ? code : code >> 2) & 3] ?? 0)
          : (bytes[(shape + line) & 0xffff] ?? 0);
      bytes[at] = ((bytes[at] ?? 0) & kept) ^ bits ^ flipped;
    }
    this.#colour(row, column, colours);
  }

  /** SCREEN$: the character of the current font that a cell shows, plain or in inverse. */
  codeAt(row: number, column: number): number | undefined {
    const cell = cellAt(row, column);
    for (let code = SPACE; code < FIRST_BLOCK; code++) {
      const shape = this.#shapeOf(code);
      const flip = this.#memory.byte(cell) ^ this.#memory.byte(shape);
      let line = flip === 0 || flip === 255 ? 1 : 0;
      while (
        line > 0 &&
        line < CELL &&
        (this.#memory.byte(cell + line * LINE_STEP) ^ this.#memory.byte(shape + line)) === flip
      )
        line++;
      if (line === CELL) return code;
    }
    return undefined;
  }

  plot(x: number, y: number, colours: Colours): void {
    const down = HEIGHT - 1 - y;
    const at = SCREEN + offsetOfPixels(down, x >> 3);
    const bit = 0x80 >> (x & 7);
    this.#bytes[at] = pixelsOver(this.#memory.byte(at), bit, colours, bit);
    this.#colour(down >> 3, x >> 3, colours);
  }

  point(x: number, y: number): number {
    return (this.#memory.byte(SCREEN + offsetOfPixels(HEIGHT - 1 - y, x >> 3)) >> (7 - (x & 7))) & 1;
  }

  /** From the row `first` up to, and not including, `end`. */
  clear(first: number, end: number, attribute: number): void {
    for (let row = first; row < end; row++) {
      for (let line = 0, at = cellAt(row, 0); line < CELL; line++, at += LINE_STEP)
        this.#bytes.fill(0, at, at + COLUMNS);
    }
    this.#bytes.fill(attribute, ATTRIBUTES + first * COLUMNS, ATTRIBUTES + end * COLUMNS);
  }

  /** Moves the rows after `first`, up to `end`, up by one, and clears the last of them. */
  scroll(first: number, end: number, attribute: number): void {
    const bytes = this.#bytes;
    for (let row = first; row < end - 1; ) {
      // Within a third of the screen, the same line of every row lies together.
      const count = row % 8 === 7 ? 1 : Math.min(end - 1, row | 7) - row;
      const [to, from] = [cellAt(row, 0), cellAt(row + 1, 0)];
      for (let step = 0; step < CELL * LINE_STEP; step += LINE_STEP) {
        bytes.copyWithin(to + step, from + step, from + step + count * COLUMNS);
      }
      row += count;
    }
    bytes.copyWithin(ATTRIBUTES + first * COLUMNS, ATTRIBUTES + (first + 1) * COLUMNS, ATTRIBUTES + end * COLUMNS);
    this.clear(end - 1, end, attribute);
  }

  /** The address of a character's eight bytes, or -1 for a block graphic, which has none. */
  #shapeOf(code: number): number {
    if (code < FIRST_BLOCK) return this.#memory.word(SYSTEM.CHARS) + code * CELL;
    return code < FIRST_UDG ? -1 : this.#memory.word(SYSTEM.UDG) + (code - FIRST_UDG) * CELL;
  }

  #colour(row: number, column: number, colours: Colours): void {
    this.#bytes[ATTRIBUTES + row * COLUMNS + column] = attributeOver(this.attribute(row, column), colours);
  }
}
