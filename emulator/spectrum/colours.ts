// The colours that PRINT and PLOT are using. Beyond the eight, 8 keeps what a cell already has, and 9 is black or
// white, whichever stands out. OVER and INVERSE change how pixels are set.

import { BRIGHT, FLASH } from '../sinclair/cell-screen.ts';
import { contrast } from './attributes.ts';

/** Three bytes, as the machine keeps them in ATTR_T, MASK_T and P_FLAG. */
export interface Colours {
  readonly attribute: number;
  /** The bits of a cell's attribute that stay as they are. */
  readonly keeps: number;
  readonly flags: number;
}

export type ColourItem = 'INK' | 'PAPER' | 'FLASH' | 'BRIGHT' | 'INVERSE' | 'OVER';

const INK = 0b000_111;
const PAPER = 0b111_000;
const FLAGS = { OVER: 1, INVERSE: 4, INK: 16, PAPER: 64 } as const;
const KEEP = 8;
const CONTRAST = 9;

const withBits = (byte: number, bits: number, value: number): number => (byte & ~bits) | (value & bits);

/** The colours after an item such as INK 9. Undefined if it has no such value, which is report K. */
export function recoloured({ attribute, keeps, flags }: Colours, item: ColourItem, value: number): Colours | undefined {
  if (item === 'OVER' || item === 'INVERSE') {
    return value > 1 ? undefined : { attribute, keeps, flags: withBits(flags, FLAGS[item], -value) };
  }
  const isColour = item === 'INK' || item === 'PAPER';
  if (isColour ? value > CONTRAST : value > 1 && value !== KEEP) return undefined;
  const bits = { INK, PAPER, FLASH, BRIGHT }[item];
  const chosen = value === CONTRAST ? contrast((item === 'INK' ? attribute >> 3 : attribute) & 7) : value;
  return {
    attribute: value === KEEP ? attribute : withBits(attribute, bits, isColour ? chosen | (chosen << 3) : -chosen),
    keeps: withBits(keeps, bits, value >= KEEP ? bits : 0),
    flags: isColour ? withBits(flags, FLAGS[item], value === CONTRAST ? 255 : 0) : flags,
  };
}

/** A point changes only the ink of its cell, unless its statement goes on to give other colours. */
export function forPoints({ attribute, keeps, flags }: Colours): Colours {
  return { attribute, keeps: keeps | (255 & ~INK), flags: flags & ~FLAGS.PAPER };
}

/** A cell's attribute after it has been printed or plotted on. */
export function attributeOver(old: number, { attribute, keeps, flags }: Colours): number {
  let mixed = withBits(attribute, keeps, old);
  if (flags & FLAGS.PAPER) mixed = withBits(mixed, PAPER, contrast(mixed & 7) << 3);
  return flags & FLAGS.INK ? withBits(mixed, INK, contrast((mixed >> 3) & 7)) : mixed;
}

/** A byte of the screen after the pixels of `within` have been drawn on it: ink for those in `shape`, else paper. */
export function pixelsOver(old: number, shape: number, { flags }: Colours, within = 255): number {
  return (flags & FLAGS.OVER ? old : old & ~within) ^ (flags & FLAGS.INVERSE ? shape ^ within : shape);
}
