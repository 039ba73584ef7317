// How a game came out: the finishing order, and who else found each word.

import { type Match, MOST_SEATS, type Seat } from './match.ts';
import { scoreWords } from './scoring.ts';

export interface Standing {
  readonly seat: Seat;
  /** From 1. Equal scores have equal rank. */
  readonly rank: number;
  readonly all: number;
  readonly unique: number;
  /** Whichever of the two the game was played for. */
  readonly score: number;
}

/** Best first, and ties in turn order. */
export function standingsOf({ seats, terms }: Match): Standing[] {
  const finders = new Map<string, number>();
  for (const word of seats.flatMap((seat) => seat.words)) finders.set(word, (finders.get(word) ?? 0) + 1);

  const scored = seats.map((seat) => {
    const own = seat.words.filter((word) => finders.get(word) === 1);
    const [all, unique] = [scoreWords(seat.words, terms.scoring), scoreWords(own, terms.scoring)];
    return { seat, all, unique, score: terms.unique ? unique : all };
  });
  return scored
    .map((own) => ({ ...own, rank: 1 + scored.filter((other) => other.score > own.score).length }))
    .sort((a, b) => a.rank - b.rank);
}

/** The names of a word's other finders, in finishing order. */
export function otherFinders(standings: readonly Standing[], finder: Seat, word: string): string[] {
  return standings.filter(({ seat }) => seat !== finder && seat.words.includes(word)).map(({ seat }) => seat.name);
}

/** A list has room for five initials, which is all that one table needs. A challenge's crowd is counted instead. */
export function initialsOf(names: readonly string[]): string {
  return names.length < MOST_SEATS ? names.map((name) => [...name][0]).join('') : `by ${names.length}`;
}
