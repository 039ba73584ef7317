// What can be said of a game from its save alone, without loading the game. The shelf shows it.

import { type ChallengeCard, cardsAmong } from '../challenge/cards.ts';
import type { Rom } from '../rom.ts';
import { readSave } from './save.ts';

export interface SaveSummary {
  readonly isInProgress: boolean;
  /** Of the game in progress, if the game says. */
  readonly title: string | undefined;
  readonly cards: readonly ChallengeCard[];
}

export function summaryOfSave(record: unknown, rom: Rom): SaveSummary {
  const { save, files } = readSave(record, rom);
  const game = save?.notes?.game;
  const isInProgress = game ? game.outcome === undefined : save?.atRest === false && !(save.notes && rom.challenges);
  return { isInProgress, title: isInProgress ? game?.title : undefined, cards: cardsAmong(files) };
}
