// The board, and what adding or removing a piece does to it.

import { type Colour, footprint, type Piece, widthOf } from './pieces.ts';

export const WIDTH = 7;
export const HEIGHT = 8;

/** Seven columns, each written from the bottom with a letter a colour. */
export type Board = readonly string[];

export function blockAt(board: Board, column: number, row: number): Colour | undefined {
  return board[column]?.[row] as Colour | undefined;
}

/** The furthest right that a piece's left edge can go. */
export function lastColumnFor(piece: Piece): number {
  return WIDTH - widthOf(piece);
}

function reshape(board: Board, piece: Piece, left: number, change: (blocks: string, row: number) => string): Board {
  return board.map((blocks, column) => footprint(piece)[column - left]?.reduce(change, blocks) ?? blocks);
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
  return misfits(board, piece, left).length === 0;
}

/** Takes the shape's cells out, whatever is in them: ask `canRemove` first. */
export function remove(board: Board, piece: Piece, left: number): Board {
  return board.map((blocks, column) => {
    const rows = footprint(piece)[column - left];
    return rows?.reduceRight((rest, row) => rest.slice(0, row) + rest.slice(row + 1), blocks) ?? blocks;
  });
}

export function matchingColumns(board: Board, pattern: Board): number[] {
  return board.flatMap((blocks, column) => (blocks === pattern[column] ? [column] : []));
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
    const [was = '', now = ''] = [before[column], after[column]];
    return was === now ? sum : sum + columnDistance(was, wanted) - columnDistance(now, wanted);
  }, 0);
}
