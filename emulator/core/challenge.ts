// A challenge is something for friends to play alike: a board, a deal, a puzzle, a set of words or a chain. This is
// the data that travels in a link and stands in a tape's header. None of it is trusted: the game's rules check it.

import { InputError, type Place } from '../errors.ts';
import { collapseSpace, composed, quote } from '../text/words.ts';
import { LIMITS } from './limits.ts';

export interface Person {
  /** Random, and made once by their host. Two people may have one name, and one person may change theirs. */
  readonly id: string;
  /** Empty for a player who has not been asked yet. */
  readonly name: string;
}

/** One person's first attempt. It holds no score, because the rules score the moves again wherever they arrive. */
export interface Result extends Person {
  /** In the game's own notation. */
  readonly moves: string;
}

export interface Challenge {
  /** What is to be played, in the game's own notation, with every setting that affects the score. */
  readonly terms: string;
  readonly results: readonly Result[];
  /** Whoever sent it last. */
  readonly from?: Person;
  /** The date, as in `2026-12-25`, if it is a challenge of the day. */
  readonly day?: string;
}

/** A challenge as a game hands it over to be sent. The host adds the player's name and id. */
export interface OutgoingChallenge extends Omit<Challenge, 'from'> {
  /** The player's own result, if they have one. `results` holds everyone else's. */
  readonly moves?: string;
}

export function checkPersonId(id: string, place?: Place): string {
  if (/^[a-z0-9]{1,16}$/i.test(id)) return id.toLowerCase();
  throw new InputError(`${quote(id)} cannot be a player's id, which has 1 to 16 letters and digits`, place);
}

/** A player's name with its spaces and accents tidied. */
export function checkPersonName(typed: string, place?: Place): string {
  const name = collapseSpace(composed(typed));
  const isPrintable = !/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name) && /[\p{L}\p{N}\p{P}\p{S}]/u.test(name);
  if (isPrintable && [...name].length <= LIMITS.nameLength) return name;
  throw new InputError(
    `${quote(typed)} cannot be a name, which has 1 to ${LIMITS.nameLength} visible characters`,
    place,
  );
}
