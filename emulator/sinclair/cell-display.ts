// A cell screen as hosts see it: pixels, text, and cells for a terminal.

import type { Cell, Display, TextItem } from '../core/display.ts';
import { type Box, box } from '../core/geometry.ts';
import { BRIGHT, CELL, type CellScreen, COLUMNS, FLASH, PICTURE, ROWS, TICKING } from './cell-screen.ts';

export interface CellSource {
  /** The screen as it is now. */
  screen(): CellScreen;
  /** Indexed by an attribute's ink or paper, plus 8 if it is bright. */
  readonly palette: readonly number[];
  border(): number;
  /** The border's stripes, while it has any. */
  borderRows?(): Uint8Array | undefined;
  /** Whether flashing cells are swapped just now. Asked only if there is one. */
  isFlashSwapped?(): boolean;
  /** Draws on the finished pixels what is in no cell, such as a mouse pointer. */
  overlay?(pixels: Uint8Array, screen: CellScreen): void;
}

const WIDTH = COLUMNS * CELL;
const HEIGHT = ROWS * CELL;
const isWordCharacter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

function coloursOf(source: CellSource, attribute: number): [ink: number, paper: number] {
  const bright = attribute & BRIGHT ? 8 : 0;
  const ink = (attribute & 7) + bright;
  const paper = ((attribute >> 3) & 7) + bright;
  return attribute & FLASH && source.isFlashSwapped?.() ? [paper, ink] : [ink, paper];
}

/** For each four bits of bitmap, four pixels in one word: 0xff where there is ink. */
const MASKS = new Uint32Array(new Uint8Array(64).map((_, at) => ((at >> 2) & (8 >> (at & 3)) ? 0xff : 0)).buffer);
const FOUR_TIMES = 0x01010101;

function paint(source: CellSource, pixels: Uint8Array): void {
  const screen = source.screen();
  const words = new Uint32Array(pixels.buffer);
  screen.attributes.forEach((attribute, cell) => {
    const colours = coloursOf(source, attribute);
    const paper = colours[1] * FOUR_TIMES;
    const toInk = (colours[0] ^ colours[1]) * FOUR_TIMES;
    let word = (Math.floor(cell / COLUMNS) * CELL * WIDTH + (cell % COLUMNS) * CELL) / 4;
    for (let y = 0; y < CELL; y++, word += WIDTH / 4) {
      const bits = screen.bitmap[cell * CELL + y] ?? 0;
      words[word] = paper ^ (toInk & (MASKS[bits >> 4] ?? 0));
      words[word + 1] = paper ^ (toInk & (MASKS[bits & 15] ?? 0));
    }
  });
  source.overlay?.(pixels, screen);
}

function rowsOf(screen: CellScreen): string[][] {
  return Array.from({ length: ROWS }, (_, row) => screen.standIns.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

/** The rows with their pictures blanked. */
function textRowsOf(screen: CellScreen): string[][] {
  return rowsOf(screen).map((cells, row) =>
    cells.map((cell, column) => (screen.kinds[row * COLUMNS + column] === PICTURE ? ' ' : cell)),
  );
}

function span(row: number, start: number, end: number): Box {
  return box(start * CELL, row * CELL, (end - start) * CELL, CELL);
}

/** A gap of two spaces or more, or the edge of a ticking clock, parts one item from the next. */
function itemsOf(screen: CellScreen): TextItem[] {
  return textRowsOf(screen).flatMap((cells, row) => {
    const kinds = cells.map((cell, column) =>
      cell === ' ' ? ' ' : screen.kinds[row * COLUMNS + column] === TICKING ? 't' : 'x',
    );
    return Array.from(kinds.join('').matchAll(/x(?: ?x)*|t(?: ?t)*/g), ({ 0: run, index }) => ({
      text: cells.slice(index, index + run.length).join(''),
      box: span(row, index, index + run.length),
      ...(run.startsWith('t') && { ticking: true }),
    }));
  });
}

/** Where the label ends, if it starts at this column. A space in it matches any gap. */
function endOfLabel(cells: readonly string[], start: number, label: string): number | undefined {
  let column = start;
  for (const character of label) {
    if (cells[column++] !== character) return undefined;
    while (character === ' ' && cells[column] === ' ') column++;
  }
  const splitsWord = (at: number): boolean => isWordCharacter(cells[at - 1]) && isWordCharacter(cells[at]);
  return splitsWord(start) || splitsWord(column) ? undefined : column;
}

function findLabel(screen: CellScreen, label: string): Box[] {
  return textRowsOf(screen).flatMap((cells, row) =>
    cells.flatMap((_, start) => {
      const end = endOfLabel(cells, start, label);
      return end === undefined ? [] : [span(row, start, end)];
    }),
  );
}

function cellsOf(source: CellSource): Cell[][] {
  const screen = source.screen();
  return rowsOf(screen).map((characters, row) =>
    characters.map((character, column) => {
      const [ink, paper] = coloursOf(source, screen.attributes[row * COLUMNS + column] ?? 0);
      return { character, ink: source.palette[ink] ?? 0, paper: source.palette[paper] ?? 0 };
    }),
  );
}

export function cellDisplay(source: CellSource): Display {
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  return {
    picture() {
      paint(source, pixels);
      const borderRows = source.borderRows?.();
      const border = { border: source.border(), ...(borderRows && { borderRows }) };
      return { width: WIDTH, height: HEIGHT, pixels, palette: source.palette, ...border };
    },
    text: () => itemsOf(source.screen()),
    lines: () => rowsOf(source.screen()).map((cells) => cells.join('').trimEnd()),
    find: (label) => findLabel(source.screen(), label),
    cells: () => cellsOf(source),
  };
}
