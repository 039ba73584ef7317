// A chain in a few words, for invitations, cards and recordings.

import { namesInWords, plural } from '../../../emulator/index.ts';
import type { Chain, Remix } from './chain.ts';
import { authorOf } from './merge.ts';
import { isOver, leaders, type Position, type Seat, standings } from './position.ts';

/** `Ann`, `Ann and Bob`, `Ann, Bob and Cy`, `Ann, Bob and 3 others`. */
export function namesOf(people: readonly { readonly name: string }[]): string {
  const all = [...new Set(people.map(({ name }) => name))];
  return namesInWords(all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} others`] : all);
}

export function titleOf({ position }: Chain): string {
  return position.players.length > 0 ? `Chain of ${namesOf(position.players)}` : 'An empty chain';
}

export function deedOf({ word, earned }: Remix): string {
  return word ? `${word.word} +${earned}` : 'skip';
}

/** `Remix 3 of 20: Fox, GRID +21`. */
export function lastRemixOf({ remixes, position }: Chain): string {
  const last = remixes.at(-1);
  const length = position.limit === undefined ? '' : ` of ${position.limit}`;
  return last ? `Remix ${remixes.length}${length}: ${authorOf(last).name}, ${deedOf(last)}` : 'No remix yet';
}

/** The best three. */
export function scoresOf(position: Position): string {
  return standings(position)
    .slice(0, 3)
    .map(({ name, score }) => `${name} ${score}`)
    .join(', ');
}

/** How a finished game ended: `won with 21` for the player in the seat `me`, and `Owl won with 21` for anyone else. */
export function endingOf(position: Position, me?: Seat): string {
  const winners = leaders(position);
  const score = winners[0]?.score ?? 0;
  if (winners.length > 1) return `${namesOf(winners)} drew with ${score}`;
  return `${winners[0] === position.players[me ?? -1] ? '' : `${namesOf(winners)} `}won with ${score}`;
}

export function noteOf(chain: Chain): string {
  const { position } = chain;
  if (isOver(position)) return `Over after ${plural(position.remix, 'remix', 'remixes')}: ${endingOf(position)}`;
  return lastRemixOf(chain);
}
