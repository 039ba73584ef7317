// A match is one game's words and times. The listing kept neither. They let a game be saved, sent and played again.

import type { OutgoingChallenge } from '../../../emulator/index.ts';
import { writeTerms } from '../rules/challenge.ts';
import type { Pace } from '../rules/pace.ts';
import { TIMER_START, turnsOf, WORDS_EACH } from '../rules/turns.ts';

export interface Match extends Pace {
  readonly names: readonly string[];
  /** One for each turn so far. A challenge has all ten from the start. */
  readonly scrambles: string[];
  /** The ticks that each finished turn took. */
  readonly ticks: number[];
  /** The timer of the turn that comes next, or is under way. */
  timer: number;
}

export function newMatch({ region, keyboard }: Pace, names: readonly string[]): Match {
  return { region, keyboard, names, scrambles: [], ticks: [], timer: TIMER_START };
}

export function isOver({ names, ticks }: Match): boolean {
  return ticks.length === WORDS_EACH * names.length;
}

/** The ten words that one player had in a match that is over, with their times. */
export function challengeOf(match: Match, player: number): OutgoingChallenge & { moves: string } {
  const own = <Item>(items: readonly Item[]): Item[] => turnsOf(player, match.names.length, items);
  const terms = writeTerms({ ...match, scrambles: own(match.scrambles) });
  return { terms, results: [], moves: own(match.ticks).join(' ') };
}
