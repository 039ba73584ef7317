// A game in progress: moves, the score and the end.

import { add, type Board, canRemove, lastColumnFor, matchingColumns, remove, WIDTH } from './board.ts';
import type { Piece } from './pieces.ts';

export const SLOTS = 3;
export const PIECES = 40;
export const WIN_BONUS = 50;

export interface Position {
  readonly pattern: Board;
  readonly columns: Board;
  readonly box: readonly (Piece | null)[];
  /** The pieces still to come, next first. */
  readonly supply: readonly Piece[];
  /** The columns that have matched at some time, and so pay no more. */
  readonly paid: readonly number[];
  readonly score: number;
}

export type Mode = 'add' | 'remove';

/** `column` is that of the piece's left edge. */
export type Move =
  | { readonly kind: Mode; readonly slot: number; readonly column: number }
  | { readonly kind: 'trash'; readonly slot: number };

export type Status = 'playing' | 'won' | 'lost';

export function startPosition(pattern: Board, columns: Board, pieces: readonly Piece[]): Position {
  const box = Array.from({ length: SLOTS }, (_, slot) => pieces[slot] ?? null);
  return { pattern, columns, box, supply: pieces.slice(SLOTS), paid: [], score: 0 };
}

export function piecesLeft({ box, supply }: Position): number {
  return box.filter(Boolean).length + supply.length;
}

/** Whether no move has been made. */
export function isUntouched(position: Position): boolean {
  return piecesLeft(position) >= PIECES;
}

export function statusOf(position: Position): Status {
  if (position.columns.every((blocks, column) => blocks === position.pattern[column])) return 'won';
  return position.box.some(Boolean) ? 'playing' : 'lost';
}

export function comboPoints(columns: number): number {
  return 10 * columns * columns;
}

export function isLegal(position: Position, move: Move): boolean {
  const piece = position.box[move.slot];
  if (!piece || statusOf(position) !== 'playing') return false;
  if (move.kind === 'trash') return true;
  if (move.column < 0 || move.column > lastColumnFor(piece)) return false;
  return move.kind === 'add' || canRemove(position.columns, piece, move.column);
}

/** The position after a move, which must be legal. */
export function play(position: Position, move: Move): Position {
  const piece = position.box[move.slot];
  if (!piece || !isLegal(position, move)) throw new RangeError(`Illegal move ${JSON.stringify(move)}`);
  const change = move.kind === 'add' ? add : remove;
  const columns = move.kind === 'trash' ? position.columns : change(position.columns, piece, move.column);
  const matching = matchingColumns(columns, position.pattern);
  const fresh = matching.filter((column) => !position.paid.includes(column));
  const bonus = matching.length === WIDTH ? WIN_BONUS + piecesLeft(position) - 1 : 0;
  return {
    pattern: position.pattern,
    columns,
    box: position.box.with(move.slot, position.supply[0] ?? null),
    supply: position.supply.slice(1),
    paid: [...position.paid, ...fresh],
    score: position.score - 1 + comboPoints(fresh.length) + bonus,
  };
}

/** The columns that a move matched for the first time. */
export function newlyPaid(before: Position, after: Position): readonly number[] {
  return after.paid.slice(before.paid.length);
}
