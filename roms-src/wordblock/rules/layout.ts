// Sets a text in rows of equal cells, in the largest size at which it fits the field.

import { type Box, box, centreOf, clamp, type Zoom } from '../../../emulator/index.ts';

/** The black area that the text may use. Released puzzles must go on fitting, so it can only grow. */
export const FIELD = box(8, 26, 496, 225);

export interface CellSize {
  readonly width: number;
  readonly height: number;
  /** How many times the font is magnified. */
  readonly scale: number;
}

const SMALLEST: CellSize = { width: 14, height: 20, scale: 1 };
const SIZES: readonly CellSize[] = [
  { width: 24, height: 32, scale: 2 },
  { width: 19, height: 25, scale: 2 },
  { width: 16, height: 22, scale: 1 },
  SMALLEST,
];

const columnsAt = (size: CellSize): number => Math.floor(FIELD.width / size.width);
const rowsAt = (size: CellSize): number => Math.floor(FIELD.height / size.height);

export const MOST_COLUMNS = columnsAt(SMALLEST);
export const MOST_ROWS = rowsAt(SMALLEST);

/** A stretch of the text, from `start` up to `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Row extends Span {
  readonly box: Box;
}

export interface Layout {
  readonly size: CellSize;
  readonly rows: readonly Row[];
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
}

const wordsOf = (text: string): Span[] => spansOf(text, /\S+/g);

function wrapped(words: readonly Span[], columns: number): Span[] {
  const rows: Span[] = [];
  for (const word of words) {
    const start = rows.at(-1)?.start;
    if (start !== undefined && word.end - start <= columns) rows[rows.length - 1] = { start, end: word.end };
    else rows.push(word);
  }
  return rows;
}

function centred(spans: readonly Span[], size: CellSize): Layout | undefined {
  if (spans.length > rowsAt(size) || spans.some(({ start, end }) => end - start > columnsAt(size))) return undefined;
  const top = FIELD.y + ((FIELD.height - spans.length * size.height) >> 1);
  const rows = spans.map((span, row) => {
    const width = (span.end - span.start) * size.width;
    return { ...span, box: box(FIELD.x + ((FIELD.width - width) >> 1), top + row * size.height, width, size.height) };
  });
  return { size, rows };
}

function inLargestSize(spansAt: (size: CellSize) => readonly Span[]): Layout | undefined {
  for (const size of SIZES) {
    const layout = centred(spansAt(size), size);
    if (layout) return layout;
  }
  return undefined;
}

function asVerse(text: string): Layout | undefined {
  const lines = spansOf(text, /.+/g);
  return lines.length > 1 ? inLargestSize(() => lines) : undefined;
}

/** Verse keeps its lines if they all fit. In any other text a line end counts as a space. */
export function layOut(text: string): Layout | undefined {
  const words = wordsOf(text);
  return asVerse(text) ?? inLargestSize((size) => wrapped(words, columnsAt(size)));
}

export function losesLines(text: string): boolean {
  return text.includes('\n') && !asVerse(text);
}

export function rowsNeeded(text: string): number {
  return wrapped(wordsOf(text), MOST_COLUMNS).length;
}

export function rowOf({ rows }: Layout, at: number): number {
  return rows.findIndex(({ end }) => at < end);
}

export function cellOf(layout: Layout, at: number): Box {
  const { width, height } = layout.size;
  const row = layout.rows[rowOf(layout, at)];
  return row ? box(row.box.x + (at - row.start) * width, row.box.y, width, height) : box(0, 0, 0, 0);
}

/** The place in the text of the character at a point, if there is one. */
export function characterAt({ size, rows }: Layout, x: number, y: number): number | undefined {
  const row = rows.find(({ box }) => y >= box.y && y < box.y + box.height);
  if (!row || x < row.box.x || x >= row.box.x + row.box.width) return undefined;
  return row.start + Math.floor((x - row.box.x) / size.width);
}

/** The part of the field around a block, for a close-up: nine cells by three. */
export function lensOn(layout: Layout, at: number): Zoom {
  const [width, height] = [9 * layout.size.width, 3 * layout.size.height];
  const { x, y } = centreOf(cellOf(layout, at));
  const left = clamp(x - (width >> 1), FIELD.x, FIELD.x + FIELD.width - width);
  const top = clamp(y - (height >> 1), FIELD.y, FIELD.y + FIELD.height - height);
  return { x: left, y: top, width, height, onlyBeside: true };
}
