// The best scores of each level, and the deals that have been tried, since only a first attempt counts.

import type { Level } from './levels.ts';

export const BEST_KEPT = 3;

export interface Best {
  readonly score: number;
  readonly deal: number;
}

export type Records = Readonly<Record<Level, { readonly tried: readonly number[]; readonly best: readonly Best[] }>>;

export const NO_RECORDS: Records = {
  easy: { tried: [], best: [] },
  medium: { tried: [], best: [] },
  hard: { tried: [], best: [] },
};

export function withTried(records: Records, level: Level, deal: number): Records {
  return { ...records, [level]: { ...records[level], tried: [...records[level].tried, deal] } };
}

/** Where a score would stand, from 0, if it earns a place. It must be above zero, and a tie goes to the earlier. */
export function placeOf(records: Records, level: Level, score: number): number | undefined {
  const place = records[level].best.filter((best) => best.score >= score).length;
  return score > 0 && place < BEST_KEPT ? place : undefined;
}

export function withBest(records: Records, level: Level, place: number, entry: Best): Records {
  const best = records[level].best.toSpliced(place, 0, entry).slice(0, BEST_KEPT);
  return { ...records, [level]: { ...records[level], best } };
}
