// What the game keeps on the disk: the best score, the player's own game in progress, and an attempt at a challenge.

import { type FileFormat, InkeyError, type OpenChallenge } from '../../emulator/index.ts';
import { isScramble, readTerms, readTicks } from './rules/challenge.ts';
import { KEYBOARDS, REGIONS } from './rules/pace.ts';
import { LONGEST_NAME, TIMER_START, WORDS_EACH } from './rules/turns.ts';
import { type Match, newMatch } from './state/match.ts';

const isName = (name: unknown): boolean => typeof name === 'string' && [...name].length <= LONGEST_NAME;
const isUpTo = (most: number, count: number): boolean => Number.isInteger(count) && count >= 0 && count <= most;

export type BestScore = { readonly name: string; readonly score: number };

export const BEST_SCORE: FileFormat<BestScore> = {
  name: 'best-score',
  version: 1,
  parse(data) {
    const { name, score } = data as BestScore;
    if (!isName(name) || !isUpTo(WORDS_EACH * TIMER_START, score)) throw new TypeError('This is not a best score');
    return { name, score };
  },
};

export const SAVED_GAME: FileFormat<Match> = {
  name: 'game-in-progress',
  version: 1,
  atMost: () => 1000,
  parse(data) {
    const { region, keyboard, names, scrambles, ticks, timer } = data as Match;
    const isSound =
      REGIONS.includes(region) &&
      KEYBOARDS.includes(keyboard) &&
      isUpTo(1, names.length - 1) &&
      names.every(isName) &&
      isUpTo(WORDS_EACH * names.length, scrambles.length) &&
      scrambles.every((scramble) => typeof scramble === 'string' && isScramble(scramble)) &&
      isUpTo(1, scrambles.length - ticks.length) &&
      ticks.every(Number.isInteger) &&
      isUpTo(TIMER_START - 1, timer - 1);
    if (!isSound) throw new TypeError('This is not a game');
    const checked = ticks.flatMap((taken) => readTicks(`${taken}`, { region, keyboard }));
    return { region, keyboard, names, scrambles, ticks: checked, timer };
  },
};

/** An attempt at a challenge is kept as the moves so far and the timer, as in `4 61 12/38`. */
export function writeProgress({ ticks, timer }: Match): string {
  return `${ticks.join(' ')}/${timer}`;
}

/** The attempt that is under way, or else a new one. */
export function attemptAt({ terms, progress = '' }: OpenChallenge, name: string): Match {
  const set = readTerms(terms);
  const fresh = { ...newMatch(set, [name]), scrambles: [...set.scrambles] };
  const [moves = '', left] = progress.split('/');
  try {
    const [ticks, timer] = [readTicks(moves, set), Number(left)];
    return ticks.length < WORDS_EACH && isUpTo(TIMER_START - 1, timer - 1) ? { ...fresh, ticks, timer } : fresh;
  } catch (error) {
    if (error instanceof InkeyError) return fresh;
    throw error;
  }
}
