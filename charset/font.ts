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

/** A font's `glyph`, where each is made from another font's, and only once. */
export function derivedGlyphs(font: Font, derive: (glyph: Bitmap) => Bitmap): Font['glyph'] {
  const made = new WeakMap<Bitmap, Bitmap>();
  return (character) => {
    const plain = font.glyph(character);
    const glyph = made.get(plain) ?? derive(plain);
    made.set(plain, glyph);
    return glyph;
  };
}

/** The bold style of the period: each glyph struck twice, one pixel apart. */
export function embolden(font: Font): Font {
  const strikeTwice = ({ width, height, pixels }: Bitmap): Bitmap => {
    const bold = new Uint8Array((width + 1) * height);
    pixels.forEach((ink, at) => {
      const to = at + Math.floor(at / width);
      if (ink) bold.fill(1, to, to + 2);
    });
    return { width: width + 1, height, pixels: bold };
  };
  return {
    ...font,
    glyph: derivedGlyphs(font, strikeTwice),
    width: (text) => font.width(text) + [...text].length,
  };
}
