// The program's variables. They are also its `state()`, so the word itself is not among them.

import { TIMER_START } from '../rules/turns.ts';
import type { BestScore } from '../saves.ts';

type ListingScreen = 'title' | 'names' | 'ready' | 'word' | 'verdict' | 'scores' | 'result' | 'stopped';

export type Variables = {
  screen: ListingScreen | 'challenges' | 'invitation' | 'standings';
  names: string[];
  scores: number[];
  /** S, the counter that the players share. */
  wordsPlayed: number;
  /** C$, without its spaces. Empty until a turn's word appears. */
  scramble: string;
  typed: string;
  /** G. */
  timer: number;
  best: BestScore | null;
};

export function freshVariables(): Variables {
  return {
    screen: 'title',
    names: [],
    scores: [0, 0],
    wordsPlayed: 0,
    scramble: '',
    typed: '',
    timer: TIMER_START,
    best: null,
  };
}
