// A one-bit font, fixed or proportional.

import { type Bitmap, readRows } from './art.ts';
import type { GlyphRows } from './strips.ts';

export interface Font {
  readonly height: number;
  /** Rows above the baseline. */
  readonly ascent: number;
  has(character: string): boolean;
  /** As wide as its advance and as high as the font. A missing character gives its base letter, or "?". */
  glyph(character: string): Bitmap;
  width(text: string): number;
}

export function fontOf(height: number, ascent: number, glyphs: ReadonlyMap<string, GlyphRows>): Font {
  const bitmaps = new Map([...glyphs].map(([character, rows]) => [character, readRows(rows)]));
  const find = (character: string): Bitmap | undefined => bitmaps.get(character);
  const missing = find('?') ?? { width: 0, height, pixels: new Uint8Array() };
  const glyph = (character: string): Bitmap => find(character) ?? find(character.normalize('NFD').charAt(0)) ?? missing;
  return {
    height,
    ascent,
    glyph,
    has: (character) => find(character) !== undefined,
    width(text) {
      let width = 0;
      for (const character of text) width += glyph(character).width;
      return width;
    },
  };
}
