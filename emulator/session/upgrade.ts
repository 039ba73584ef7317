// Moves a resumed game from an old revision to the newest. That takes a restart from the disk, which loses nothing
// only while the game is at rest. A game may rest on a screen that a restart would not bring back, such as a result,
// so the restart happens out of sight, and the new deck takes over at the first of these moments:
//
// - The game is at rest, and the new deck shows the same screen. The player notices nothing.
// - The player has had time to read the resting screen, and leaves it with a press that saves nothing. They are
//   shown the new deck in place of whatever would have come next. Opening a menu over it does not count.

import { spellShortcuts } from '../core/keys.ts';
import { canonicalJson } from '../core/state-path.ts';
import type { Deck } from '../deck/deck.ts';
import { InkeyError } from '../errors.ts';

/** How long a screen must be left alone before the player is taken to have seen it. */
export const SECONDS_TO_SEE = 1;
/** The new deck runs for up to this long unseen, to get past a loading screen. */
const LONGEST_START_SECONDS = 30;

export interface Replacement {
  readonly deck: Deck;
  /** It shows a different screen from the one that the player expects. */
  readonly isVisible: boolean;
}

interface Rest {
  readonly diskWrites: number;
  /** The frame of the last press, or else the one on which the rest began. */
  quietSince: number;
  /** The game's `state()` at the last press. Undefined until a press comes after the screen has been seen. */
  stateAtPress?: string;
  /** The frame from which the screen may next be compared with a new deck's. */
  nextLook: number;
  /** Screens that a new deck has turned out not to show. */
  readonly tried: Set<string>;
}

export function isOutdated({ header, rom }: Deck): boolean {
  return header.revision < rom.revision || header.machineRevision < (rom.machineRevision ?? 1);
}

/**
 * What the player sees, less what differs between two decks that are on the same screen: a clock, and the name of
 * the key for shortcuts, which only newer machines take from the host.
 */
function screenOf(deck: Deck): string {
  const steady = deck.text().flatMap(({ text, ticking }) => (ticking ? [] : text));
  return spellShortcuts([...steady, ...deck.describe()].join('\n'), 'alt').replaceAll('Option+', 'Alt+');
}

export class Upgrade {
  readonly #old: Deck;
  readonly #restart: () => Deck;
  /** The present stretch of rest. A write to the disk starts a new one. */
  #rest: Rest | undefined;

  /** `restart` makes a live deck of the newest revision, on a copy of the old one's disk. */
  constructor(old: Deck, restart: () => Deck) {
    this.#old = old;
    this.#restart = restart;
  }

  /** Call this just before the old deck gets a press. */
  notePress(): void {
    const rest = this.#rest;
    if (!rest) return;
    if (rest.stateAtPress || this.#hasBeenSeen(rest)) rest.stateAtPress = canonicalJson(this.#old.state());
    rest.quietSince = this.#old.frame;
  }

  /** Call this after any input or time. It returns a deck when the moment has come to change over. */
  check(): Replacement | undefined {
    try {
      return this.#findReplacement();
    } catch (error) {
      // If the newest revision cannot start, the player is better off with the game that they have.
      if (error instanceof InkeyError && !this.#old.failure) return undefined;
      throw error;
    }
  }

  #findReplacement(): Replacement | undefined {
    const old = this.#old;
    const rest = this.#rest?.diskWrites === old.diskWrites ? this.#rest : undefined;
    if (!old.atRest()) {
      this.#rest = undefined;
      // If the state is the same, the player has only opened a menu or a dialog, and may want the screen under it.
      if (!rest?.stateAtPress || rest.stateAtPress === canonicalJson(old.state())) return undefined;
      // A game that has started playing by itself in the meantime is shown from its beginning instead.
      const started = this.#startUnseen();
      return { deck: started.atRest() ? started : this.#restart(), isVisible: true };
    }
    this.#rest = rest ?? {
      diskWrites: old.diskWrites,
      quietSince: old.frame,
      nextLook: 0,
      tried: new Set(),
    };
    if (!rest || old.isHeld || !this.#hasBeenSeen(rest) || old.frame < rest.nextLook) return undefined;
    rest.nextLook = old.frame + old.frameRate;
    const screen = screenOf(old);
    if (rest.tried.has(screen)) return undefined;
    rest.tried.add(screen);
    const deck = this.#startUnseen(screen);
    return deck.atRest() && screenOf(deck) === screen ? { deck, isVisible: false } : undefined;
  }

  #hasBeenSeen({ quietSince }: Rest): boolean {
    return this.#old.frame - quietSince >= SECONDS_TO_SEE * this.#old.frameRate;
  }

  /** A new deck that has run past its loading screen, stopping early if it comes to rest on the `wanted` screen. */
  #startUnseen(wanted?: string): Deck {
    const deck = this.#restart();
    for (let second = 0; second < LONGEST_START_SECONDS; second++) {
      if (wanted !== undefined && deck.atRest() && screenOf(deck) === wanted) break;
      deck.advance(Math.ceil(deck.frameRate));
    }
    deck.takeSounds();
    return deck;
  }
}
