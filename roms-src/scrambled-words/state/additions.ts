// What the program keeps besides the listing's variables. It holds scrambles to come, so none of it is in `state()`.

import type { Action, ChallengeBook, OpenChallenge } from '../../../emulator/index.ts';
import type { Match } from './match.ts';

export interface Additions {
  readonly book: ChallengeBook;
  /** The keys that the screen lists. */
  menu: readonly Action[];
  /** The game that is being played, or whose result is on the screen. */
  match?: Match;
  /** The challenge that is being shown or played. */
  challenge?: OpenChallenge;
  /** Whether the match is a later attempt at that challenge. */
  isPractice?: boolean;
  /** Whether the title has a game of the player's own to go on with. */
  hasSavedGame?: boolean;
}
