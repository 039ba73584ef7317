// The display: its size, its sixteen colours and the system's patterns.

import { type Box, box } from '../core/geometry.ts';
import { CLEAR, checkerboard, pattern } from '../gui/surface.ts';

export const SCREEN: Box = box(0, 0, 512, 342);
export const MENU_BAR: Box = box(0, 0, SCREEN.width, 20);
/** All that lies under the menu bar. */
export const DESKTOP: Box = box(0, MENU_BAR.height, SCREEN.width, SCREEN.height - MENU_BAR.height);

export const COLOURS = {
  white: 0,
  yellow: 1,
  orange: 2,
  red: 3,
  magenta: 4,
  purple: 5,
  blue: 6,
  cyan: 7,
  green: 8,
  darkGreen: 9,
  brown: 10,
  tan: 11,
  lightGrey: 12,
  grey: 13,
  darkGrey: 14,
  black: 15,
} as const;

export const WHITE = COLOURS.white;
export const BLACK = COLOURS.black;

export const COLOUR_PALETTE: readonly number[] = [
  ...[0xffffff, 0xfcf305, 0xff6402, 0xdd0806, 0xf20884, 0x4600a5, 0x0000d4, 0x02abea],
  ...[0x1fb714, 0x006411, 0x562c05, 0x90713a, 0xc0c0c0, 0x808080, 0x404040, 0x000000],
];

/** A one-bit screen draws every colour but white as black, and does not dither. */
export const MONO_PALETTE: readonly number[] = COLOUR_PALETTE.map((rgb, index) => (index === WHITE ? rgb : 0));

export const INVERSE: readonly number[] = COLOUR_PALETTE.map((_, index) => (index === WHITE ? BLACK : WHITE));

export const PATTERNS = {
  grey: checkerboard(BLACK, WHITE),
  lightGrey: pattern('#... \n ..#.', { '#': BLACK, '.': WHITE }),
  darkGrey: pattern('#... \n ..#.', { '#': WHITE, '.': BLACK }),
} as const;

/** The ink of disabled text. */
export const DIMMED = checkerboard(CLEAR, BLACK);
