// What every machine shows a host: pixels, and the text among them.

import type { Box, Point } from './geometry.ts';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Indexes into the palette, row by row. The machine reuses the array, so copy it to keep it. */
  readonly pixels: Uint8Array;
  /** Colours as 0xRRGGBB. */
  readonly palette: readonly number[];
  /** The palette index of the border around the display, on machines that have one. */
  readonly border?: number;
  /** While the border is striped, its index on each of 240 lines, 24 of them above the display. */
  readonly borderRows?: Uint8Array;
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

/** A list or a text that has more rows than it shows. */
export interface Scrolling {
  /** In pixels. A scroll bar has none, since a finger on it drags its thumb and does not swipe. */
  readonly rowHeight?: number;
}

/** Asking changes nothing: a run is the same whether or not anyone looks at it. */
export interface Display {
  picture(): Picture;
  /** The visible text, in reading order. */
  text(): TextItem[];
  /** The same text as plain lines. */
  lines(): string[];
  /** Where a label shows. Its white space is already collapsed. */
  find(label: string): Box[];
  /** Rows of cells, on a character screen. */
  cells?(): Cell[][];
  /** The boxes of the controls that take a press just now, on a machine with a pointer. */
  hitBoxes?(): Box[];
  /** What a `scroll` event at that point would move, if anything. */
  scrollingAt?(at: Point): Scrolling | undefined;
  /** Whether a text editor is in front. */
  isEditing?(): boolean;
  /** Whether the scene in front takes a `paste` event. Otherwise a host types pasted text key by key. */
  takesPaste?(): boolean;
  /** Whether the machine can show a character that is typed. */
  hasCharacter?(character: string): boolean;
}

/** A copy in which each pixel is `scale` pixels square. */
export function enlarge(picture: Picture, scale: number): Picture {
  if (scale === 1) return { ...picture, pixels: picture.pixels.slice() };
  const width = picture.width * scale;
  const pixels = new Uint8Array(width * picture.height * scale);
  for (let y = 0; y < picture.height; y++) {
    const start = y * scale * width;
    for (let x = 0; x < width; x++) pixels[start + x] = picture.pixels[y * picture.width + Math.floor(x / scale)] ?? 0;
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(start + copy * width, start, start + width);
  }
  return { ...picture, width, height: picture.height * scale, pixels };
}
