// Cursors and icons are drawn in black alone. What the black encloses is white, and the rest is clear.

import { type Bitmap, readArt } from '../art.ts';

export const CLEAR = 0;
const INKED = 1;
export const BLANK = 2;

/** Reads art in which `#` is black and `o` is white even where nothing encloses it. */
export function readSprite(art: string): Bitmap {
  const { width, height, pixels } = readArt(art, { '.': CLEAR, '#': INKED, o: BLANK });
  const outside = new Set<number>();
  const reach = (x: number, y: number): void => {
    if (x >= 0 && x < width && pixels[y * width + x] === CLEAR) outside.add(y * width + x);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) reach(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) reach(x, y);
  for (const at of outside) {
    const [x, y] = [at % width, Math.floor(at / width)];
    reach(x - 1, y);
    reach(x + 1, y);
    reach(x, y - 1);
    reach(x, y + 1);
  }
  return { width, height, pixels: pixels.map((pixel, at) => (pixel === CLEAR && !outside.has(at) ? BLANK : pixel)) };
}
