import type { Bitmap } from './art.ts';
import type { Font } from './font.ts';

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
