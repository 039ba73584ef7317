// A game offers a share by calling `machine.offer`. The first release had no such call: its games set `offered` on
// one of their `shares()`, and some still do. This notices when that flag goes up.

import type { Share } from '../core/game.ts';
import type { Deck } from '../deck/deck.ts';

/** `shares()` may be slow, so it is not called on every frame or every move of the mouse. */
const LOOKS_A_SECOND = 8;

/** Watches one live deck. A flag that is already up when it starts, as in a resumed game, is not a new offer. */
export class OfferedFlag {
  readonly deck: Deck;
  #isUp = false;
  #lastLook = { frame: 0, changes: 0 };

  constructor(deck: Deck) {
    this.deck = deck;
    this.look();
  }

  /** Returns the flagged share if the flag has gone up since the last look. */
  look(): Share | undefined {
    const { deck } = this;
    this.#lastLook = { frame: deck.frame, changes: deck.changes() };
    const share = deck.shares().find(({ offered }) => offered);
    const wasUp = this.#isUp;
    this.#isUp = share !== undefined;
    return wasUp ? undefined : share;
  }

  /** Looks only now and then, and not while the game is idle. A raised flag is watched closely, to see it drop. */
  lookIfDue(): Share | undefined {
    const { deck } = this;
    const { frame, changes } = this.#lastLook;
    const isDue = deck.frame - frame >= deck.frameRate / LOOKS_A_SECOND && deck.changes() !== changes;
    return isDue || this.#isUp ? this.look() : undefined;
  }
}
