// The Mac's two fonts, drawn for Inkey to the metrics of Chicago 12 and Geneva 9.

import { derivedGlyphs } from '../derived.ts';
import type { Font } from '../font.ts';
import { readFont } from '../font-art.ts';
import { SMALL_GLYPHS, SMALL_MARKS } from './small.ts';
import { SYSTEM_ASCII } from './system-ascii.ts';
import { SYSTEM_MARKS, SYSTEM_ROMAN } from './system-roman.ts';

/** Has all of MacRoman but the maker's emblem, and ⌘, ✓ and Inkey's own emblem, ▣. */
export const SYSTEM_FONT: Font = readFont({
  height: 16,
  ascent: 12,
  glyphs: SYSTEM_ASCII + SYSTEM_ROMAN,
  marks: SYSTEM_MARKS,
});

export const SMALL_FONT: Font = readFont({ height: 12, ascent: 10, glyphs: SMALL_GLYPHS, marks: SMALL_MARKS });

/** A font with each pixel made a square, as QuickDraw makes a size that it lacks. */
export function magnified(font: Font, scale: number): Font {
  return {
    height: font.height * scale,
    ascent: font.ascent * scale,
    has: font.has,
    width: (text) => font.width(text) * scale,
    glyph: derivedGlyphs(font, ({ width, height, pixels }) => {
      const large = new Uint8Array(pixels.length * scale * scale);
      pixels.forEach((ink, at) => {
        const corner = (Math.floor(at / width) * width * scale + (at % width)) * scale;
        for (let row = 0; ink && row < scale; row++) {
          large.fill(1, corner + row * width * scale, corner + (row * width + 1) * scale);
        }
      });
      return { width: width * scale, height: height * scale, pixels: large };
    }),
  };
}
