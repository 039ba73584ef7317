// A tape holds only so many hours, and a game that is left open must not use them up. So the machine's time stands still
// once the player has been away for a while, and a save from before that was so loses the idle time at its end.

import type { DateTime } from '../core/calendar.ts';
import type { Deck } from '../deck/deck.ts';

/** Once a tape is this full, a new one starts from the disk when the game is next at rest. */
export const NEARLY_FULL = 0.75;
/** How long time goes on without any input: as a rule, and on a tape that is nearly full. */
export const SECONDS_IDLE = { usual: 600, nearlyFull: 60 };

export class IdleTime {
  #last: { deck: Deck; inputs: number; frame: number } | undefined;
  #hasStoodStill = false;

  /** Lets as many of these frames pass as should. A game with a clock running is stopped only to save its tape. */
  advance(deck: Deck, frames: number, now: () => DateTime): void {
    if (this.#last?.deck !== deck || this.#last.inputs !== deck.inputs) {
      if (this.#hasStoodStill) deck.setClock(now());
      this.#hasStoodStill = false;
      this.#last = { deck, inputs: deck.inputs, frame: deck.frame };
    }
    const isNearlyFull = deck.fullness >= NEARLY_FULL;
    const seconds = isNearlyFull ? SECONDS_IDLE.nearlyFull : SECONDS_IDLE.usual;
    const left = Math.max(0, this.#last.frame + Math.ceil(seconds * deck.frameRate) - deck.frame);
    const isCut = left < frames && (isNearlyFull || !deck.isTimed);
    this.#hasStoodStill ||= isCut;
    deck.advance(isCut ? left : frames);
  }
}
