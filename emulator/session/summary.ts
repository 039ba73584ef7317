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
  // A game with challenges says in the save's notes what is being played. A save of the first release has no notes.
  const isTold = save?.notes && rom.challenges;
  const seemsBegun = save?.atRest === false || files.has(rom.challenges?.oldGameFile ?? '');
  const isInProgress = game ? game.outcome === undefined : !isTold && seemsBegun;
  return { isInProgress, title: isInProgress ? game?.title : undefined, cards: cardsAmong(files) };
}
