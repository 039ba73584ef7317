// A game from first turn to last: whose turn it is, the words that they enter, and the four ways to cancel.

import { type Board, findPath } from './board.ts';
import type { Player } from './roster.ts';
import { type ScoringMethod, SHORTEST_WORD } from './scoring.ts';

export const UNLIMITED = 0;
export const TIME_LIMITS = [1, 2, 3, 4, 5] as const;
export const MOST_SEATS = 6;

export interface Terms {
  /** Each player's time, or UNLIMITED. */
  readonly minutes: number;
  readonly scoring: ScoringMethod;
  readonly unique: boolean;
}

export interface Seat extends Player {
  readonly words: readonly string[];
  /** Entries that failed the spelling check. */
  readonly misspelt: number;
  /** Time used, in the machine's frames. */
  readonly frames: number;
}

/** Everything that decides what a list of words scores. Friends who have the same contest can compare results. */
export interface Contest {
  readonly board: Board;
  readonly terms: Terms;
  /** The version of the word list. A game from before there were versions has none, and uses version 1. */
  readonly wordList?: number;
}

export interface Match extends Contest {
  /** The board was chosen, not rolled, so it may have been studied. */
  readonly chosen: boolean;
  /** In turn order. */
  readonly seats: readonly Seat[];
  /** The seat that is up. Past the last one, the game is over. */
  readonly turn: number;
  /** The turn's clock has been started. */
  readonly begun: boolean;
  /** How far the grid has been turned clockwise in this turn, 0 to 3. */
  readonly quarters: number;
  readonly quit: boolean;
}

export type Verdict = 'good' | 'too-short' | 'not-formable' | 'duplicate' | 'misspelt';
export type Cancellation = 'remove' | 'skip' | 'move' | 'quit';

export interface Dictionary {
  has(word: string): boolean;
}

const NEW_TURN = { begun: false, quarters: 0 };

export function startMatch({ board, terms, wordList }: Contest, players: readonly Player[], chosen = false): Match {
  const seats = players.map(({ name, hand }) => ({ name, hand, words: [], misspelt: 0, frames: 0 }));
  return { board, chosen, terms, seats, turn: 0, quit: false, ...NEW_TURN, ...(wordList && { wordList }) };
}

/** Who is up; nobody, once the game is over. */
export function seatUp(match: Match): Seat | undefined {
  return match.seats[match.turn];
}

export function changeSeatUp(match: Match, change: Partial<Seat>): Match {
  return { ...match, seats: match.seats.map((seat, at) => (at === match.turn ? { ...seat, ...change } : seat)) };
}

function judge(board: Board, seat: Seat, word: string, dictionary: Dictionary): Verdict {
  if (word.length < SHORTEST_WORD) return 'too-short';
  if (!findPath(board, word)) return 'not-formable';
  if (seat.words.includes(word)) return 'duplicate';
  return dictionary.has(word) ? 'good' : 'misspelt';
}

export function enterWord(match: Match, word: string, dictionary: Dictionary): { match: Match; verdict: Verdict } {
  const seat = seatUp(match);
  if (!seat) throw new RangeError('The game is over');
  const verdict = judge(match.board, seat, word, dictionary);
  if (verdict === 'good') return { verdict, match: changeSeatUp(match, { words: [...seat.words, word] }) };
  if (verdict === 'misspelt') return { verdict, match: changeSeatUp(match, { misspelt: seat.misspelt + 1 }) };
  return { verdict, match };
}

/** What too much guessing makes of a player. */
export function totStatus(bad: number, good: number): 'SuperTot' | 'Tot' | undefined {
  if (bad >= 10 && bad >= 2 * good) return 'SuperTot';
  return bad >= 5 && bad > good ? 'Tot' : undefined;
}

export function rotate(match: Match): Match {
  return { ...match, quarters: (match.quarters + 1) % 4 };
}

export function endTurn(match: Match): Match {
  return { ...match, ...NEW_TURN, turn: match.turn + 1 };
}

/** Removing the only player leaves a match with no seats, which is no game at all. */
export function cancelPlayer(match: Match, how: Cancellation): Match {
  if (how === 'skip') return endTurn(match);
  if (how === 'quit') return { ...match, ...NEW_TURN, turn: match.seats.length, quit: true };
  const seats = [...match.seats];
  const cancelled = seats.splice(match.turn, 1);
  return { ...match, ...NEW_TURN, seats: how === 'move' ? [...seats, ...cancelled] : seats };
}
