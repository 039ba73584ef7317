// The board, and what adding or removing a piece does to it.

import { type Colour, footprint, type Piece, widthOf } from './pieces.ts';

export const WIDTH = 7;
export const HEIGHT = 8;
const EVERY_COLUMN = Array.from({ length: WIDTH }, (_, column) => column);

/** Seven columns, each written from the bottom with a letter a colour. */
export type Board = readonly string[];

export function blockAt(board: Board, column: number, row: number): Colour | undefined {
  return board[column]?.[row] as Colour | undefined;
}

/** The furthest right that a piece's left edge can go. */
export function lastColumnFor(piece: Piece): number {
  return WIDTH - widthOf(piece);
}

/** What a cell of a piece does to its column, after `done` others that lie below it. */
type Change = (blocks: string, row: number, done: number) => string;

function reshape(board: Board, piece: Piece, left: number, change: Change): Board {
  const changed = board.slice();
  footprint(piece).forEach((rows, across) => {
    const blocks = board[left + across];
    if (blocks !== undefined) changed[left + across] = rows.reduce(change, blocks);
  });
  return changed;
}

/** The board with the piece pushed in, before anything is lost over the top. */
export function pushIn(board: Board, piece: Piece, left: number): Board {
  return reshape(board, piece, left, (blocks, row) => blocks.slice(0, row) + piece.colour + blocks.slice(row));
}

export function add(board: Board, piece: Piece, left: number): Board {
  return pushIn(board, piece, left).map((blocks) => blocks.slice(0, HEIGHT));
}

/** How many blocks adding the piece would push over the top. */
export function overflow(board: Board, piece: Piece, left: number): number {
  return pushIn(board, piece, left).reduce((lost, blocks) => lost + Math.max(0, blocks.length - HEIGHT), 0);
}

export interface Misfit {
  readonly column: number;
  readonly row: number;
  readonly found: Colour | undefined;
}

/** The cells of the shape where the board lacks the piece's colour. A removal needs there to be none. */
export function misfits(board: Board, piece: Piece, left: number): Misfit[] {
  const wrong: Misfit[] = [];
  footprint(piece).forEach((rows, across) => {
    for (const row of rows) {
      const found = blockAt(board, left + across, row);
      if (found !== piece.colour) wrong.push({ column: left + across, row, found });
    }
  });
  return wrong;
}

export function canRemove(board: Board, piece: Piece, left: number): boolean {
  return footprint(piece).every((rows, across) =>
    rows.every((row) => blockAt(board, left + across, row) === piece.colour),
  );
}

/** Takes the shape's cells out, whatever is in them: ask `canRemove` first. */
export function remove(board: Board, piece: Piece, left: number): Board {
  return reshape(board, piece, left, (blocks, row, done) => blocks.slice(0, row - done) + blocks.slice(row - done + 1));
}

export function matchingColumns(board: Board, pattern: Board): number[] {
  return EVERY_COLUMN.filter((column) => board[column] === pattern[column]);
}

/** The fewest single blocks to remove from a column, and then to add, for it to match. */
export function columnDistance(blocks: string, wanted: string): number {
  let fewest = blocks.length + HEIGHT;
  for (let removed = 0; removed < blocks.length && removed < fewest; removed++) {
    for (let added = HEIGHT - blocks.length + removed; removed + added < fewest; added++) {
      let row = added;
      while (row < HEIGHT && wanted[row] === blocks[row - added + removed]) row++;
      if (row >= HEIGHT) fewest = removed + added;
    }
  }
  return fewest;
}

/** How much nearer to the pattern one board is than another. */
export function progress(before: Board, after: Board, pattern: Board): number {
  return pattern.reduce((sum, wanted, column) => {
    const was = before[column] ?? '';
    const now = after[column] ?? '';
    return was === now ? sum : sum + columnDistance(was, wanted) - columnDistance(now, wanted);
  }, 0);
}
