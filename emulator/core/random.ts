// Seeded randomness. Tapes depend on every number that it gives, so its test vectors are frozen.

import { avalanche } from './hash.ts';

const GOLDEN_RATIO = 0x9e3779b9;

export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = avalanche(seed);
  }

  /** For `sync` marks, which notice a draw too many or too few. */
  get state(): number {
    return this.#state;
  }

  /** Puts the generator back as it was when it had this state. */
  set state(state: number) {
    this.#state = state >>> 0;
  }

  /** A whole number from 0 to `count` - 1. */
  int(count: number): number {
    this.#state = (this.#state + GOLDEN_RATIO) >>> 0;
    return Math.floor((avalanche(this.#state) / 0x1_0000_0000) * count);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.int(items.length)] as T;
  }

  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }
}
