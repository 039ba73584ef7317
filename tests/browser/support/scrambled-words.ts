// Scrambled Words is the smallest game, so most tests of the player itself play it.

import { expect } from 'vitest';
import { unscramble } from '../../endurance/players/scrambled-words.ts';
import type { Game } from './game.ts';

export const ID = 'scrambled-words';
export const HOME = `#/${ID}`;

export async function nextWord(game: Game): Promise<string> {
  await expect.poll(game.state).toMatchObject({ screen: 'word', typed: '' });
  return unscramble((await game.state()).scramble);
}

/** From the title to the first word of a solo game. Gives the answer. */
export async function startSolo(game: Game): Promise<string> {
  await game.speed(4);
  await game.perform('wait 1\npress Enter\nuntil "NAME"\ntype "a\\n\\n"');
  const word = await nextWord(game);
  await game.speed(1);
  return word;
}

export async function answer(game: Game): Promise<void> {
  const word = await nextWord(game);
  const played = Number((await game.state()).wordsPlayed);
  await game.type(word.toLowerCase());
  await expect.poll(game.state).toMatchObject({ wordsPlayed: played + 1 });
}
