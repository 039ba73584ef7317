// The Mac's two fonts, drawn for Inkey to the metrics of Chicago 12 and Geneva 9.

import { type Font, readFont } from '../font.ts';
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
