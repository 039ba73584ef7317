// Moves as text, for links and files. "1a2 3r5 2t" adds piece 1 with its left edge in column 2, removes piece 3 from
// column 5, and trashes piece 2.

import { CheckError } from '../../../emulator/index.ts';
import { isLegal, type Move, PIECES, type Position, play, statusOf } from './position.ts';

export const LONGEST_MOVES = PIECES * '1a2 '.length;

export function writeMoves(moves: readonly Move[]): string {
  const write = (move: Move): string =>
    `${move.slot + 1}${move.kind.charAt(0)}${move.kind === 'trash' ? '' : move.column + 1}`;
  return moves.map(write).join(' ');
}

function readMove(word: string, at: number): Move {
  if (!/^[1-3](t|[ar][1-7])$/.test(word)) throw new CheckError(`move ${at + 1} cannot be read`);
  const slot = Number(word[0]) - 1;
  if (word[1] === 't') return { kind: 'trash', slot };
  return { kind: word[1] === 'a' ? 'add' : 'remove', slot, column: Number(word[2]) - 1 };
}

export function readMoves(text: string): Move[] {
  if (text.length > LONGEST_MOVES) throw new CheckError(`a deal has at most ${PIECES} moves`);
  return text.toLowerCase().split(' ').filter(Boolean).map(readMove);
}

function faultOf(position: Position, move: Move): string {
  if (statusOf(position) !== 'playing') return 'comes after the end of the deal';
  if (!position.box[move.slot]) return 'takes a piece that is not there';
  return move.kind === 'remove' ? 'removes blocks that are not there' : 'goes off the edge of the board';
}

/** The position after each of the moves. Throws a CheckError at an illegal one. */
export function positionsAfter(start: Position, moves: readonly Move[]): Position[] {
  let position = start;
  return moves.map((move, at) => {
    if (!isLegal(position, move)) throw new CheckError(`move ${at + 1} ${faultOf(position, move)}`);
    position = play(position, move);
    return position;
  });
}

export interface Line {
  readonly moves: readonly Move[];
  /** Where the moves lead. */
  readonly position: Position;
}

/** Plays through moves that were kept on the disk, as text or read already. Undefined if they are not legal. */
export function followLine(start: Position, kept: string | readonly Move[]): Line | undefined {
  try {
    const moves = typeof kept === 'string' ? readMoves(kept) : kept;
    return { moves, position: positionsAfter(start, moves).at(-1) ?? start };
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}
