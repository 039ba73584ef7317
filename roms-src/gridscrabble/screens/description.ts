// The board in sentences, for a screen reader, which is not told of its squares one by one.

import { plural } from '../../../emulator/index.ts';
import { bonusAt, startName } from '../rules/board.ts';
import { type Position, playerAt, type Seat, wordsToBuildFrom } from '../rules/position.ts';
import type { Draft } from '../state/draft.ts';

/** `turn` is the player whose words to build from are pointed out. */
export function describePosition(position: Position, turn?: Seat): string[] {
  const scores = position.players.map(
    ({ name, colour, score, charges }) =>
      `${name}, ${colour}, has ${plural(score, 'point')} and ${plural(charges, 'Charge')}.`,
  );
  const words = position.words
    .filter(({ swallowed }) => !swallowed)
    .map((word) => `${word.word}, ${startName(word)}, by ${playerAt(position, word.seat).name}.`);
  const roots = turn === undefined ? [] : wordsToBuildFrom(position, turn).map(({ word }) => word);
  return [
    ...scores,
    ...(words.length > 0 ? words : ['The board is empty.']),
    ...(roots.length > 0 ? [`Build from ${roots.join(', ')}.`] : []),
  ];
}

export function describeCursor(position: Position, { play, square }: Draft): string {
  const [tile, bonus] = [position.tiles[square], bonusAt(square)];
  const holds = tile ? `${playerAt(position, tile.owner).name}'s ${tile.letter}` : 'empty';
  return `The cursor is at ${startName(play)}: ${holds}${bonus ? `, ${bonus.name}` : ''}.`;
}
