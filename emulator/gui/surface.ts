// The software raster that the Psion and the Mac share: one byte a pixel, each a palette index.

import { type Bitmap, type Legend, readArt } from '../../charset/art.ts';
import type { Font } from '../../charset/font.ts';
import { inset, intersection } from '../core/boxes.ts';
import { type Box, box, type Point } from '../core/geometry.ts';

/** In a pattern or a bitmap, a pixel that leaves the surface as it is. */
export const CLEAR = 255;

/** A palette index, or a pattern of them that is tiled from the screen's corner. */
export type Ink = number | Bitmap;

/** Up to this many pixels, a loop is quicker than a call to `fill`. */
const SHORT_RUN = 24;

export type Align = 'left' | 'centre' | 'right';

export function pattern(art: string, legend: Legend): Bitmap {
  const tile = readArt(art, legend);
  if (tile.width & (tile.width - 1) || tile.height & (tile.height - 1))
    throw new Error("A pattern's sides are powers of two");
  return tile;
}

/** `even` where x + y is even, and `odd` elsewhere. */
export function checkerboard(even: number, odd: number): Bitmap {
  return { width: 2, height: 2, pixels: Uint8Array.of(even, odd, odd, even) };
}

function inkAt(ink: Ink, x: number, y: number): number {
  if (typeof ink === 'number') return ink;
  return ink.pixels[(y & (ink.height - 1)) * ink.width + (x & (ink.width - 1))] ?? CLEAR;
}

/** Every position is a whole number. Nothing is drawn outside the clip. */
export class Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  #clip: Box;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    this.#clip = box(0, 0, width, height);
  }

  clipped(area: Box, draw: () => void): void {
    const outer = this.#clip;
    this.#clip = intersection(outer, area);
    try {
      draw();
    } finally {
      this.#clip = outer;
    }
  }

  pixel(x: number, y: number, ink: Ink): void {
    const clip = this.#clip;
    if (x < clip.x || y < clip.y || x >= clip.x + clip.width || y >= clip.y + clip.height) return;
    const colour = inkAt(ink, x, y);
    if (colour !== CLEAR) this.pixels[y * this.width + x] = colour;
  }

  fill(area: Box, ink: Ink): void {
    const shown = intersection(this.#clip, area);
    if (ink === CLEAR || shown.width === 0) return;
    if (typeof ink === 'number') this.#flood(shown, ink);
    else this.#tile(shown, ink);
  }

  /** A horizontal line, rightwards from (x, y). */
  across(x: number, y: number, length: number, ink: Ink): void {
    this.fill(box(x, y, length, 1), ink);
  }

  /** A vertical line, downwards from (x, y). */
  down(x: number, y: number, length: number, ink: Ink): void {
    this.fill(box(x, y, 1, length), ink);
  }

  /** An outline just inside the box. */
  frame(area: Box, ink: Ink, thickness = 1): void {
    const { x, y, width, height } = area;
    this.fill(box(x, y, width, thickness), ink);
    this.fill(box(x, y + height - thickness, width, thickness), ink);
    this.fill(box(x, y, thickness, height), ink);
    this.fill(box(x + width - thickness, y, thickness, height), ink);
  }

  /** Drawn with a square pen, both ends included. */
  line(from: Point, to: Point, ink: Ink, thickness = 1): void {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const back = (thickness - 1) >> 1;
    for (let step = 0; step <= steps; step++) {
      const x = from.x + Math.round(((to.x - from.x) * step) / steps);
      const y = from.y + Math.round(((to.y - from.y) * step) / steps);
      this.fill(box(x - back, y - back, thickness, thickness), ink);
    }
  }

  /** The ellipse that fits the box: filled, or a ring of the given thickness. */
  oval(area: Box, ink: Ink, thickness?: number): void {
    const hole = thickness === undefined ? undefined : inset(area, thickness);
    const { y, height } = intersection(this.#clip, area);
    for (let row = y; row < y + height; row++) {
      const outer = spanOf(area, row);
      const inner = hole && spanOf(hole, row);
      if (!inner?.width) this.fill(outer, ink);
      else {
        this.across(outer.x, row, inner.x - outer.x, ink);
        this.across(inner.x + inner.width, row, inner.x - outer.x, ink);
      }
    }
  }

  /** Replaces each index by its entry in the table, if it has one: inverting, shading and dimming. */
  recolour(area: Box, table: readonly number[]): void {
    const { x, y, width, height } = intersection(this.#clip, area);
    for (let row = y; row < y + height; row++) {
      for (let at = row * this.width + x, end = at + width; at < end; at++) {
        const old = this.pixels[at] ?? 0;
        this.pixels[at] = table[old] ?? old;
      }
    }
  }

  /** A bitmap's values are palette indexes, or, if `inks` is given, indexes into that. */
  draw(bitmap: Bitmap, x: number, y: number, inks?: readonly Ink[]): void {
    const shown = intersection(this.#clip, box(x, y, bitmap.width, bitmap.height));
    for (let row = shown.y; row < shown.y + shown.height; row++) {
      for (let at = shown.x; at < shown.x + shown.width; at++) {
        const value = bitmap.pixels[(row - y) * bitmap.width + at - x] ?? CLEAR;
        const colour = inks ? inkAt(inks[value] ?? CLEAR, at, row) : value;
        if (colour !== CLEAR) this.pixels[row * this.width + at] = colour;
      }
    }
  }

  /** `baseline` is the first row below the capitals. Gives the pen's position afterwards. */
  text(font: Font, text: string, x: number, baseline: number, ink: Ink): number {
    let pen = x;
    for (const character of text) {
      const glyph = font.glyph(character);
      if (typeof ink === 'number') this.#stamp(glyph, pen, baseline - font.ascent, ink);
      else this.draw(glyph, pen, baseline - font.ascent, [CLEAR, ink]);
      pen += glyph.width;
    }
    return pen;
  }

  /** One line, with the font's cell centred between the top and bottom of the box. */
  textIn(area: Box, font: Font, text: string, ink: Ink, align: Align = 'left'): void {
    const spare = align === 'left' ? 0 : area.width - font.width(text);
    const top = area.y + ((area.height - font.height) >> 1);
    this.text(font, text, area.x + (align === 'centre' ? spare >> 1 : spare), top + font.ascent, ink);
  }

  /** `draw`, for a glyph in one colour, which most of a screen is. */
  #stamp({ width, height, pixels: bits }: Bitmap, x: number, y: number, colour: number): void {
    if (colour === CLEAR) return;
    const { pixels, width: stride } = this;
    const shown = intersection(this.#clip, box(x, y, width, height));
    for (let row = shown.y; row < shown.y + shown.height; row++) {
      const from = (row - y) * width + shown.x - x;
      const to = row * stride + shown.x;
      for (let at = 0; at < shown.width; at++) if (bits[from + at] === 1) pixels[to + at] = colour;
    }
  }

  #flood({ x, y, width, height }: Box, colour: number): void {
    const { pixels, width: stride } = this;
    for (let start = y * stride + x, rows = height; rows > 0; rows--, start += stride) {
      if (width > SHORT_RUN) pixels.fill(colour, start, start + width);
      else for (let at = start; at < start + width; at++) pixels[at] = colour;
    }
  }

  /** Below its first repeat, a pattern with no holes is only copied. */
  #tile({ x, y, width, height }: Box, ink: Bitmap): void {
    const { pixels, width: stride } = this;
    const period = ink.pixels.includes(CLEAR) ? height : ink.height;
    for (let row = y; row < y + height; row++) {
      const start = row * stride + x;
      if (row - y >= period) pixels.copyWithin(start, start - period * stride, start - period * stride + width);
      else for (let at = x; at < x + width; at++) this.pixel(at, row, ink);
    }
  }
}

/** The part of one row that lies in an oval. */
function spanOf(oval: Box, row: number): Box {
  let margin = 0;
  while (2 * margin < oval.width && !inOval(oval, oval.x + margin, row)) margin++;
  return box(oval.x + margin, row, Math.max(0, oval.width - 2 * margin), 1);
}

/** Tests the pixel's centre, in whole numbers. */
function inOval({ x, y, width, height }: Box, atX: number, atY: number): boolean {
  const across = (2 * (atX - x) + 1 - width) * height;
  const down = (2 * (atY - y) + 1 - height) * width;
  return width > 0 && height > 0 && across * across + down * down <= width * width * height * height;
}
