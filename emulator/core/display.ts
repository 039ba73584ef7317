// What every machine shows a host: pixels, and the text among them.

import type { Box } from './geometry.ts';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Indexes into the palette, row by row. The machine reuses the array, so copy it to keep it. */
  readonly pixels: Uint8Array;
  /** Colours as 0xRRGGBB. */
  readonly palette: readonly number[];
  /** The palette index of the border around the display, on machines that have one. */
  readonly border?: number;
}

export interface TextItem {
  readonly text: string;
  readonly box: Box;
  /** A ticking clock: readable, but its changes are not announced. */
  readonly ticking?: boolean;
}

/** One character of a character screen, as a terminal should show it just now, flashing included. */
export interface Cell {
  readonly character: string;
  /** 0xRRGGBB. */
  readonly ink: number;
  readonly paper: number;
}

export interface Display {
  /** Stays the same for as long as the picture and the text do. */
  changes(): number;
  picture(): Picture;
  /** The visible text, in reading order. */
  text(): TextItem[];
  /** The same text as plain lines. */
  lines(): string[];
  /** Where a label shows. Its white space is already collapsed. */
  find(label: string): Box[];
  /** Rows of cells, on a character screen. */
  cells?(): Cell[][];
}
