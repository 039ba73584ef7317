// The eight colours, and the attribute byte that gives two of them to each cell.

import { BRIGHT, FLASH } from '../sinclair/cell-screen.ts';

export const BLACK = 0;
export const BLUE = 1;
export const RED = 2;
export const MAGENTA = 3;
export const GREEN = 4;
export const CYAN = 5;
export const YELLOW = 6;
export const WHITE = 7;

/** Whatever a style leaves out, the cell keeps. */
export interface Style {
  readonly ink?: number;
  readonly paper?: number;
  /** Brightens both colours. */
  readonly bright?: boolean;
  /** Swaps ink and paper every 16 frames. */
  readonly flash?: boolean;
}

export const FLASH_FRAMES = 16;
/** Black ink on white paper. */
export const POWER_ON = 56;

/** The eight colours and then their bright forms. A colour's bits are green, red and blue. */
export const PALETTE: readonly number[] = Array.from({ length: 16 }, (_, index) => {
  const level = index < 8 ? 0xd7 : 0xff;
  return (index & RED ? level << 16 : 0) | (index & GREEN ? level << 8 : 0) | (index & BLUE ? level : 0);
});

/** Black or white, whichever reads better on a colour, as INK 9 chooses. */
export function contrast(colour: number): number {
  return colour < GREEN ? WHITE : BLACK;
}

export function restyle(attribute: number, { ink, paper, bright, flash }: Style): number {
  return (
    ((ink ?? attribute) & 7) |
    (((paper ?? attribute >> 3) & 7) << 3) |
    ((bright ?? attribute & BRIGHT) ? BRIGHT : 0) |
    ((flash ?? attribute & FLASH) ? FLASH : 0)
  );
}
