// Graphics characters, singly or in a rectangle, each with the character that stands in for it in a terminal.

import { type Bitmap, readArt } from '../../charset/art.ts';
import { CELL, type Glyph, glyphOf, QUARTERS } from '../sinclair/cell-screen.ts';
import { glyphFor } from './characters.ts';

export interface Sprite {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly glyphs: readonly Glyph[];
}

const HALF = CELL / 2;
const INKED_IN_NIBBLE = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/** A cell of a picture, with the block graphic that looks most like it as its stand-in. */
export function pictureGlyph(rows: ArrayLike<number>): Glyph {
  let quarters = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    let inked = 0;
    for (let y = 0; y < HALF; y++) {
      const bits = rows[(quarter >> 1) * HALF + y] ?? 0;
      inked += INKED_IN_NIBBLE[quarter & 1 ? bits & 15 : bits >> 4] ?? 0;
    }
    if (inked >= 6) quarters |= 1 << quarter;
  }
  return { rows, standIn: QUARTERS.charAt(quarters), picture: true };
}

export function spriteOf(bitmap: Bitmap, standIns?: string): Sprite {
  const [width, height] = [bitmap.width / CELL, bitmap.height / CELL];
  if (!Number.isInteger(width) || !Number.isInteger(height)) {
    throw new Error(`A sprite is whole cells of 8 x 8 pixels, unlike one of ${bitmap.width} x ${bitmap.height}`);
  }
  const characters = standIns === undefined ? undefined : [...standIns];
  if (characters && characters.length !== (width + 1) * height - 1) {
    throw new Error(`"${standIns}" is not ${height} rows of ${width} stand-ins, with a space between rows`);
  }
  const glyphs = Array.from({ length: width * height }, (_, cell) => {
    const [down, across] = [Math.floor(cell / width), cell % width];
    const glyph = pictureGlyph(glyphOf(bitmap, ' ', across * CELL, down * CELL).rows);
    return { ...glyph, standIn: characters?.[cell + down] ?? glyph.standIn };
  });
  return { width, height, glyphs };
}

/**
 * From text art, in which "#" is ink and "." is paper. `standIns` has a character a cell and a space between
 * rows, as in "┌┐ └┘"; without it, block graphics stand in.
 */
export function sprite(art: string, standIns?: string): Sprite {
  return spriteOf(readArt(art), standIns);
}

/** A character of the font as text art, to build a graphic on. */
export function artOf(character: string): string {
  const toArt = (bits: number): string =>
    bits.toString(2).padStart(CELL, '0').replaceAll('0', '.').replaceAll('1', '#');
  return Array.from(glyphFor(character).rows, toArt).join('\n');
}
