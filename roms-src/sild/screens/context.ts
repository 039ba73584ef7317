// What the parts of the program have in common.

import type { OpenChallenge } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Challenges } from '../state/challenges.ts';
import type { Progress } from '../state/progress.ts';
import type { Table } from '../state/table.ts';

export type Screen =
  | 'loading'
  | 'title'
  | 'walkthrough'
  | 'play'
  | 'result'
  | 'solution'
  | 'challenges'
  | 'invitation'
  | 'standings'
  | 'watching';

/** What is on a screen, for the game to tell a host. */
export interface Showing {
  readonly table?: Table;
  /** On a challenge's own screens: its invitation, its standings, and somebody's moves. */
  readonly challenge?: OpenChallenge;
}

/** Where to go next. A challenge stands for its invitation or its standings. */
export type Exit = 'title' | 'play' | OpenChallenge;

export interface Context {
  readonly zx: Spectrum;
  readonly progress: Progress;
  /** Revision 1 has none. */
  readonly challenges: Challenges | undefined;
  enter(screen: Screen, showing?: Showing): void;
}
