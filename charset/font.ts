// A one-bit font, fixed or proportional, read from strips of text art.

import { addAccents } from './accents.ts';
import { type Bitmap, readRows } from './art.ts';
import { readStrips } from './strips.ts';

export interface Font {
  readonly height: number;
  /** Rows above the baseline. */
  readonly ascent: number;
  has(character: string): boolean;
  /** As wide as its advance and as high as the font. A missing character gives its base letter, or "?". */
  glyph(character: string): Bitmap;
  width(text: string): number;
}

export interface FontArt {
  readonly height: number;
  readonly ascent: number;
  /** See strips.ts for the layout. */
  readonly glyphs: string;
  /** Accents, named by their combining characters (U+0301 and so on), with no empty rows. */
  readonly marks?: string;
}

function fontOf(height: number, ascent: number, find: (character: string) => Bitmap | undefined): Font {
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

export function readFont({ height, ascent, glyphs, marks }: FontArt): Font {
  const rows = readStrips(glyphs, height);
  if (marks) addAccents(rows, readStrips(marks), ascent);
  const bitmaps = new Map([...rows].map(([character, own]) => [character, readRows(own)]));
  return fontOf(height, ascent, (character) => bitmaps.get(character));
}
