// The card that sums a chain up, for Load and for the shelf.

import type { ChallengeCard } from '../../../../emulator/index.ts';
import { idOf } from '../../file/identity.ts';
import { isOver, peopleIn, playerAt } from '../../rules/position.ts';
import { endingOf, lastRemixOf, namesOf, scoresOf, titleOf } from '../../rules/summary.ts';
import { idInName } from '../../saves.ts';
import { type Match, whoseTurn } from '../match.ts';

/** A card's detail has three parts, with this between them: whose move it is, the scores and the last remix. */
export const BETWEEN_PARTS = ' · ';

function moveIn(match: Match): [status: ChallengeCard['status'], words: string] {
  const { position } = match.chain;
  if (match.fork) return ['my-turn', 'A fork to settle'];
  if (isOver(position)) return ['done', endingOf(position, match.me).replace(/^won/, 'You won')];
  if (!match.isSeated) return ['my-turn', 'Pick your name'];
  const seat = whoseTurn(match);
  if (seat !== undefined)
    return ['my-turn', seat === match.me ? 'Your move' : `${playerAt(position, seat).name} to move`];
  const others = peopleIn(position).filter((player) => player !== position.players[match.me ?? -1]);
  if (others.length === 0) return ['waiting', 'Nobody has joined'];
  return ['waiting', others.length === 1 ? `${namesOf(others)} to move` : 'Others to move'];
}

export function cardIdOf({ file, chain }: Match): string {
  return idInName(file) ?? idOf(chain);
}

export function cardOf(match: Match): Omit<ChallengeCard, 'changedAt'> {
  const { chain, file, from, me } = match;
  const [status, move] = moveIn(match);
  const detail = [move, scoresOf(chain.position), lastRemixOf(chain)].join(BETWEEN_PARTS);
  const people = chain.position.players.filter((_, seat) => seat !== me).map(({ name }) => name);
  return { id: cardIdOf(match), title: titleOf(chain), status, detail, people, from, file };
}
