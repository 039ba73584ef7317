// What a game tells Inkey in order to take part in challenges. These are pure functions that know no screen, so a
// host can check a link, and say who is ahead, without switching the machine on.

import type { Files } from '../core/disk.ts';
import { longDigestOfText } from '../core/hash.ts';
import type { Options } from '../core/options.ts';

/** Terms that the game has found sound. All but the terms is shown before play, and so must give nothing away. */
export interface CheckedTerms {
  /** In their one standard spelling, so that the same challenge is always the same text. */
  readonly terms: string;
  /** As in "Hard deal 8802". */
  readonly title: string;
  /** A little more for the invitation, as in "3 minutes, Linear scoring". */
  readonly note?: string;
  /** Letters and digits. Only for a challenge whose terms change as it is passed on, as a chain's do. */
  readonly id?: string;
  /** Nothing is left to play, as in a chain that has ended. It is sent only to be looked at. */
  readonly isOver?: boolean;
}

export interface Score {
  /** More is better. */
  readonly points: number;
  /** A few words that include the points and spoil nothing, as in "won with 124". */
  readonly summary: string;
  /** One line of symbols that shows how the game went, for a chat. It spoils nothing either. */
  readonly sketch?: string;
}

export interface ChallengeRules {
  /** Throws an InputError or a CheckError that says what is wrong with the terms. */
  check(terms: string): CheckedTerms;
  /**
   * Plays the moves through, and throws likewise at an illegal one. An attempt that was given up is legal. `rivals`
   * are the other players' moves, already found legal, for rules in which they count. A game with no results, such
   * as a chain, leaves this out.
   */
  score?(terms: string, moves: string, rivals: readonly string[]): Score;
  /** The terms for a date, as in `2026-12-25`. Everyone must get the same, so a released recipe never changes. */
  ofDay?(day: string): string;
  /** The terms in a link from before the game had challenges, if its options and files are exactly a share's. */
  ofShare?(options: Options, files: Files): string | undefined;
  /** The terms in a file that `ownsFile` has claimed. Throws if it cannot be read. */
  ofFile?(name: string, bytes: Uint8Array): string;
  /** For a game that keeps its own cards: the terms in the data of the saved file that a card names. */
  ofSaved?(data: unknown): string | undefined;
}

/** The part of a ROM's definition by which it takes part in challenges. */
export interface ChallengeSupport {
  load(): Promise<ChallengeRules>;
  /** The rules have `ofDay`. The shelf needs to know that without loading them. */
  readonly daily?: boolean;
  /** A file that was on the disk only in mid-game, before the game had challenges. It lets the shelf say "Continue". */
  readonly oldGameFile?: string;
  /** Whether a file that starts with this text is meant for the game. It is asked of every game, so keep it small. */
  ownsFile?(start: string): boolean;
}

/** What a challenge is known by on a disk. It gives nothing of the terms away. */
export function idOfTerms({ id, terms }: CheckedTerms): string {
  return id ?? longDigestOfText(terms);
}
