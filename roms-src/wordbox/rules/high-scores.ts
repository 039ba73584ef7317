// The 90 high-score tables, and which games get into them.

import { type Match, TIME_LIMITS, UNLIMITED } from './match.ts';
import { standingsOf } from './results.ts';
import { SCORING_METHODS, type ScoringMethod } from './scoring.ts';

export const TABLE_LENGTH = 20;
export const UNIQUE_PLAYER_COUNTS = [2, 3, 4, 5, 6] as const;

export interface Table {
  readonly minutes: number;
  readonly scoring: ScoringMethod;
  readonly unique: boolean;
  /** Tells one Unique table from another. All Words tables pay it no heed. */
  readonly players: number;
}

export interface HighScore {
  readonly score: number;
  readonly name: string;
  /** As `1998-09-04`. */
  readonly date: string;
}

/** By `tableKey`, best first. A table that nobody has entered is absent. */
export type HighScores = Readonly<Record<string, readonly HighScore[]>>;

export function tableKey({ minutes, scoring, unique, players }: Table): string {
  return `${minutes}min ${scoring} ${unique ? `unique${players}` : 'all'}`;
}

export const EVERY_TABLE: readonly Table[] = TIME_LIMITS.flatMap((minutes) =>
  SCORING_METHODS.flatMap((scoring) => [
    { minutes, scoring, unique: false, players: 2 },
    ...UNIQUE_PLAYER_COUNTS.map((players) => ({ minutes, scoring, unique: true, players })),
  ]),
);

/** Where a game is filed. Unlimited time has no table, and a lone player's words are all unique. */
export function tableOf({ terms, seats }: Match): Table | undefined {
  if (terms.minutes === UNLIMITED) return undefined;
  return { ...terms, unique: terms.unique && seats.length > 1, players: Math.max(2, seats.length) };
}

/** Files a finished game. `made` lists the entries that got into the table. */
export function fileScores(scores: HighScores, match: Match, date: string): { scores: HighScores; made: HighScore[] } {
  const table = tableOf(match);
  if (!table || match.quit || match.chosen) return { scores, made: [] };

  const key = tableKey(table);
  const entries = standingsOf(match)
    .filter(({ score }) => score > 0)
    .map(({ score, seat }) => ({ score, name: seat.name, date }));
  // The sort is stable, so of two equal scores the older stays above.
  const best = [...(scores[key] ?? []), ...entries].sort((a, b) => b.score - a.score).slice(0, TABLE_LENGTH);
  const made = entries.filter((entry) => best.includes(entry));
  return { scores: made.length > 0 ? { ...scores, [key]: best } : scores, made };
}
