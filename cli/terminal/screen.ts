// Shows a character screen in the middle of a terminal, with its border and a line of help if there is room.

import { type Cell, type Deck, type Point, printable, renderAnsi, type TerminalLayout } from '../../emulator/host.ts';
import type { Terminal } from './terminal.ts';

type Window = Pick<Terminal, 'columns' | 'rows' | 'trueColour' | 'write'>;

interface Layout extends TerminalLayout {
  /** In cells, on each side. `left` and `top` are the corner of the border. */
  readonly border: { readonly columns: number; readonly rows: number };
}

const COLUMNS = 32;
const ROWS = 24;
const CELL_PIXELS = 8;
const CLEAR = '\x1b[0m\x1b[2J';

const goTo = (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`;

function layOut({ columns, rows, trueColour }: Window, wantsWide: boolean): Layout | undefined {
  if (columns < COLUMNS || rows < ROWS) return undefined;
  const wide = wantsWide && columns >= 2 * COLUMNS;
  const cellWidth = wide ? 2 : 1;
  const border = {
    columns: Math.min(2 / cellWidth, Math.floor((columns / cellWidth - COLUMNS) / 2)),
    rows: rows > ROWS + 2 ? 1 : 0,
  };
  const left = Math.floor((columns - (COLUMNS + 2 * border.columns) * cellWidth) / 2);
  return { left, top: Math.max(0, Math.floor((rows - 1 - ROWS) / 2) - border.rows), wide, trueColour, border };
}

function framed(deck: Deck, { border }: Layout): Cell[][] {
  const { palette, border: index = 0 } = deck.picture();
  const colour = palette[index] ?? 0;
  const strip = (length: number): Cell[] => Array(length).fill({ character: ' ', ink: colour, paper: colour });
  const edge = Array.from({ length: border.rows }, () => strip(COLUMNS + 2 * border.columns));
  const rows = (deck.cells() ?? []).map((row) => [...strip(border.columns), ...row, ...strip(border.columns)]);
  return [...edge, ...rows, ...edge];
}

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?=\\s|$)|\\S{1,${Math.max(1, width)}}`, 'gu')) ?? [];
}

export class TerminalScreen {
  readonly #window: Window;
  readonly #wide: boolean;
  #layout: Layout | undefined;
  #shown: { deck: Deck; changes: number; cells: Cell[][] } | undefined;
  #caption: string[] = [];

  /** `wide` asks for two columns a cell, where the window allows it. */
  constructor(window: Window, wide: boolean) {
    this.#window = window;
    this.#wide = wide;
    this.reset();
  }

  get fits(): boolean {
    return this.#layout !== undefined;
  }

  /** Measures the window again, and wipes it. */
  reset(): void {
    const { columns, rows } = this.#window;
    this.#layout = layOut(this.#window, this.#wide);
    this.#shown = undefined;
    this.#caption = [];
    const request = `The window is too small: ${columns}x${rows}. Make it at least ${COLUMNS}x${ROWS} to go on. Ctrl+C quits.`;
    const lines = this.fits ? [] : wrap(request, columns).slice(0, rows);
    this.#window.write(CLEAR + lines.map((line, row) => goTo(row, 0) + line).join(''));
  }

  /** Writes only what has changed. */
  show(deck: Deck, caption: string): void {
    const layout = this.#layout;
    if (!layout) return;
    let output = this.#renderCaption(printable(caption).replaceAll('\n', ' '), layout);
    if (deck !== this.#shown?.deck || deck.changes() !== this.#shown.changes) {
      const cells = framed(deck, layout);
      output += renderAnsi(cells, this.#shown?.cells, layout);
      this.#shown = { deck, changes: deck.changes(), cells };
    }
    this.#window.write(output);
  }

  /** The middle of the machine's cell under a terminal's. It may lie off the display. */
  pointAt(column: number, row: number): Point | undefined {
    if (!this.#layout) return undefined;
    const { left, top, wide, border } = this.#layout;
    const middle = (cell: number): number => cell * CELL_PIXELS + CELL_PIXELS / 2;
    return {
      x: middle(Math.floor((column - left) / (wide ? 2 : 1)) - border.columns),
      y: middle(row - top - border.rows),
    };
  }

  /** Under the screen; or, in a window of just 24 rows, in the margin beside it. */
  #renderCaption(caption: string, { left, top, border }: Layout): string {
    const { columns, rows } = this.#window;
    const below = top + ROWS + 2 * border.rows;
    const [firstRow, width] = below < rows ? [below, columns] : [0, left];
    const placed = (line: string): string => line.padStart(below < rows ? Math.floor((width + line.length) / 2) : 0);
    const lines = (width < 'Ctrl+C'.length ? [] : wrap(caption, width)).slice(0, rows - firstRow).map(placed);
    const before = this.#caption;
    this.#caption = lines;
    return Array.from({ length: Math.max(lines.length, before.length) }, (_, at) =>
      lines[at] === before[at] ? '' : `${goTo(firstRow + at, 0)}\x1b[2m${(lines[at] ?? '').padEnd(width)}\x1b[0m`,
    ).join('');
  }
}
