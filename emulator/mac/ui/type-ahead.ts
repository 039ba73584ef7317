// Selecting by typing the start of a name.

import type { Clock } from '../../core/clock.ts';
import { type Key, typedCharacter } from '../../core/keys.ts';
import { findByPrefix } from '../../gui/list-model.ts';

/** After a pause this long, typing starts a new name. */
const PAUSE_TICKS = 64;

export class TypeAhead {
  readonly #clock: Clock;
  #typed = '';
  #typedAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The name that the keys so far pick out. Failing a name's start its last word will do: 12 finds Puzzle 12. */
  find(key: Key, names: readonly string[]): number | undefined {
    const character = typedCharacter(key);
    const fresh = character === undefined || this.#clock.frame - this.#typedAt > PAUSE_TICKS;
    this.#typed = (fresh ? '' : this.#typed) + (character ?? '');
    this.#typedAt = this.#clock.frame;
    if (this.#typed === '') return undefined;
    const lastWords = names.map((name) => name.slice(name.lastIndexOf(' ') + 1));
    return findByPrefix(names, this.#typed) ?? findByPrefix(lastWords, this.#typed);
  }
}
