// The one thing that the game keeps on the disk.

import type { FileFormat } from '../../emulator/index.ts';
import { LONGEST_NAME, TIMER_START, WORDS_EACH } from './rules/turns.ts';

export type BestScore = { readonly name: string; readonly score: number };

export const BEST_SCORE: FileFormat<BestScore> = {
  name: 'best-score',
  version: 1,
  parse(data) {
    const { name, score } = data as BestScore;
    const nameIsSound = typeof name === 'string' && [...name].length <= LONGEST_NAME;
    const scoreIsSound = Number.isInteger(score) && score >= 0 && score <= WORDS_EACH * TIMER_START;
    if (!nameIsSound || !scoreIsSound) throw new TypeError('This is not a best score');
    return { name, score };
  },
};
