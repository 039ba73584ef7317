// Scores a challenge's results, merges those that arrive by different links, and puts them in order.

import type { Result } from '../core/challenge.ts';
import { LIMITS } from '../core/limits.ts';
import { isRefusal } from '../errors.ts';
import type { ChallengeRules, Score } from './rules.ts';

export interface Standing extends Result, Score {
  /** From 1. Equal scores share a place. */
  readonly place: number;
  readonly isMine: boolean;
}

/** A result that broke the rules. */
export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Best first. Nothing is left to the order of arrival, so everyone who has the same results agrees. */
function byMerit(a: Result & Score, b: Result & Score): number {
  return b.points - a.points || compareText(a.id, b.id) || compareText(a.moves, b.moves) || compareText(a.name, b.name);
}

/**
 * The legal results, one a person, best first. If there are more than `most`, those with the fewest points go. The
 * outcome is the same in whatever order, and however many at a time, results are merged.
 */
export function mergeResults(
  rules: ChallengeRules,
  terms: string,
  results: readonly Result[],
  most: number = LIMITS.results,
): { results: Result[]; leftOut: LeftOut[] } {
  const legal: (Result & Score)[] = [];
  const leftOut: LeftOut[] = [];
  for (const result of results) {
    try {
      if (rules.score) legal.push({ ...result, ...rules.score(terms, result.moves, []) });
      else leftOut.push({ name: result.name, reason: 'this game has no separate results' });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      leftOut.push({ name: result.name, reason: error.reason });
    }
  }
  const best = legal.sort(byMerit).filter(({ id }, at) => legal.findIndex((other) => other.id === id) === at);
  return { results: best.slice(0, most).map(({ id, name, moves }) => ({ id, name, moves })), leftOut };
}

/** Legal results, scored against one another, best first. `mine` is the player's own among them. */
export function standingsOf(
  rules: ChallengeRules,
  terms: string,
  results: readonly Result[],
  mine?: Result,
): Standing[] {
  const scored = results.flatMap((result) => {
    const rivals = results.filter((other) => other !== result).map(({ moves }) => moves);
    return rules.score ? [{ ...result, ...rules.score(terms, result.moves, rivals), isMine: result === mine }] : [];
  });
  return scored
    .sort(byMerit)
    .map((standing) => ({ ...standing, place: 1 + scored.findIndex(({ points }) => points === standing.points) }));
}
