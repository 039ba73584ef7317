// How a block, a letter and the cursor look. A one-bit screen would draw red as black, so there blocks are patterned.

import { type Box, box, inset } from '../../../../emulator/index.ts';
import {
  BLACK,
  COLOURS,
  DESKTOP,
  type Font,
  type Ink,
  type MacNode,
  magnified,
  PATTERNS,
  type Surface,
  SYSTEM_FONT,
  WHITE,
} from '../../../../emulator/mac/index.ts';

export const LARGE_FONT = magnified(SYSTEM_FONT, 2);
const CAPITAL_HEIGHT = 9;

export interface Inks {
  readonly block: Ink;
  readonly rim: Ink;
  readonly shade: Ink;
  /** The next block of a sequence, and other things that shine. */
  readonly lit: Ink;
  readonly cursor: Ink;
  readonly gain: Ink;
  readonly loss: Ink;
}

const IN_MONO: Inks = {
  block: PATTERNS.lightGrey,
  rim: WHITE,
  shade: WHITE,
  lit: WHITE,
  cursor: WHITE,
  gain: WHITE,
  loss: WHITE,
};

const IN_COLOUR: Inks = {
  block: COLOURS.red,
  rim: COLOURS.orange,
  shade: COLOURS.brown,
  lit: COLOURS.yellow,
  cursor: COLOURS.cyan,
  gain: COLOURS.green,
  loss: COLOURS.orange,
};

export function fontAt(scale: number): Font {
  return scale > 1 ? LARGE_FONT : SYSTEM_FONT;
}

export function inksFor(colour: boolean): Inks {
  return colour ? IN_COLOUR : IN_MONO;
}

export const BLACK_BACKGROUND: MacNode = {
  box: DESKTOP,
  opaque: true,
  paint: (surface) => surface.fill(DESKTOP, BLACK),
};

/** A block leaves room in its cell for the cursor beneath it. */
export function blockIn({ x, y, width, height }: Box): Box {
  return box(x + 1, y + 1, width - 2, height - 6);
}

export function paintBlock(surface: Surface, cell: Box, { block, rim, shade }: Inks): void {
  const { x, y, width, height } = blockIn(cell);
  surface.fill(box(x, y, width, height), shade);
  surface.fill(box(x, y, width - 1, height - 1), rim);
  surface.fill(inset(blockIn(cell), 1), block);
}

/** Centred on where the cell's block would be. */
export function paintCharacter(surface: Surface, cell: Box, character: string, scale: number, ink: Ink): void {
  const font = fontAt(scale);
  const { x, y, width, height } = blockIn(cell);
  const baseline = y + ((height + CAPITAL_HEIGHT * scale) >> 1);
  surface.text(font, character, x + ((width - font.width(character)) >> 1), baseline, ink);
}

/** A plain tile with a black character on it, as large as will fit. */
export function paintTile(surface: Surface, cell: Box, character: string, ink: Ink): void {
  surface.fill(blockIn(cell), ink);
  paintCharacter(surface, cell, character, cell.width >= LARGE_FONT.width('W') ? 2 : 1, BLACK);
}

export function paintCursor(surface: Surface, { x, y, width, height }: Box, ink: Ink): void {
  surface.fill(box(x, y + height - 3, width, 3), ink);
}
