// The players' colours on the screen.

import { BLUE, CYAN, contrast, GREEN, MAGENTA, RED, type Style, YELLOW } from '../../../../emulator/spectrum/index.ts';
import type { PlayerColour } from '../../rules/position.ts';

export const HUES: Readonly<Record<PlayerColour, number>> = {
  blue: BLUE,
  red: RED,
  magenta: MAGENTA,
  green: GREEN,
  cyan: CYAN,
  yellow: YELLOW,
};

/** Filled with the colour, and lettered in black or white. */
export function filledWith(colour: PlayerColour, bright = true): Style {
  return { paper: HUES[colour], ink: contrast(HUES[colour]), bright, flash: false };
}
