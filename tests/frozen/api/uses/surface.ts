// The Psion and the Mac export these four types under the same names.

import type { Bitmap, Font, Ink, Surface } from 'inkey/psion5';
import { bytes, count, each, flag, is, place, point, text } from './answers.ts';

export const bitmap: Bitmap = { width: 3 as number, height: 1 as number, pixels: bytes };
export const ownFont: Font = {
  height: count,
  ascent: count,
  has: (_: string) => flag,
  glyph: (_: string) => bitmap,
  width: (words: string) => 3 * words.length,
};

export function useFont(font: Font): void {
  const { width, height, pixels } = font.glyph('A' as string);
  is<number[]>([font.height, font.ascent, font.width(text), width, height, (pixels satisfies Uint8Array).length]);
  is<boolean>(font.has('A' as string));
}

export function useSurface(surface: Surface): void {
  [surface.width, surface.height, (surface.pixels satisfies Uint8Array).length] satisfies number[];
  const inks: readonly Ink[] = [count, bitmap];
  for (const ink of inks) {
    surface.clipped(place, () => surface.fill(place, ink));
    surface.pixel(count, count, ink);
    surface.across(count, count, count, ink);
    surface.down(count, count, count, ink);
    surface.frame(place, ink);
    surface.frame(place, ink, count);
    surface.line(point, point, ink);
    surface.line(point, point, ink, count);
    surface.oval(place, ink);
    surface.oval(place, ink, count);
    surface.text(ownFont, text, count, count, ink) satisfies number;
    surface.textIn(place, ownFont, text, ink);
    each(['left', 'centre', 'right'], (align) => surface.textIn(place, ownFont, text, ink, align));
  }
  surface.recolour(place, Array(16).fill(count) as readonly number[]);
  surface.draw(bitmap, count, count);
  surface.draw(bitmap, count, count, [...inks, ...inks] as readonly Ink[]);
}
