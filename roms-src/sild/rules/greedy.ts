// A player that sees only the box and looks one move ahead. Its win rate is the measure of a level.

import { add, canRemove, lastColumnFor, progress, remove } from './board.ts';
import { sizeOf } from './pieces.ts';
import { type Move, type Position, play, statusOf } from './position.ts';

/** The move that brings the board nearest to the pattern. If none helps, it trashes the largest piece. */
export function greedyMove({ box, columns, pattern }: Pick<Position, 'box' | 'columns' | 'pattern'>): Move {
  const sizes = box.map((piece) => (piece ? sizeOf(piece) : 0));
  let best: Move = { kind: 'trash', slot: sizes.indexOf(Math.max(...sizes)) };
  let most = 0;
  box.forEach((piece, slot) => {
    for (let column = 0; piece && column <= lastColumnFor(piece); column++) {
      for (const kind of canRemove(columns, piece, column) ? (['add', 'remove'] as const) : (['add'] as const)) {
        const gain = progress(columns, (kind === 'add' ? add : remove)(columns, piece, column), pattern);
        if (gain > most) [best, most] = [{ kind, slot, column }, gain];
      }
    }
  });
  return best;
}

export function playGreedily(start: Position): Position {
  let position = start;
  while (statusOf(position) === 'playing') position = play(position, greedyMove(position));
  return position;
}
