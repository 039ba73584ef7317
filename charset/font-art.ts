// Reads a font from strips of text art, and makes its accented letters.

import { addAccents } from './accents.ts';
import { type Font, fontOf } from './font.ts';
import { readStrips } from './strips.ts';

export interface FontArt {
  readonly height: number;
  readonly ascent: number;
  /** See strips.ts for the layout. */
  readonly glyphs: string;
  /** Accents, named by their combining characters (U+0301 and so on), with no empty rows. */
  readonly marks?: string;
}

export function readFont({ height, ascent, glyphs, marks }: FontArt): Font {
  const rows = readStrips(glyphs, height);
  if (marks) addAccents(rows, readStrips(marks), ascent);
  return fontOf(height, ascent, rows);
}
