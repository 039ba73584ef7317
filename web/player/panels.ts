// Which panel is open in the compact layout: the machine's keys, the deck or how to play.

import { computed, signal } from '@preact/signals-core';
import { aboveKeyboard, matches } from '../page/browser.ts';
import { watch } from '../page/parts.ts';
import { usesFinger } from './host.ts';
import type { Playback } from './playback.ts';

export type Panel = 'keys' | 'tape' | 'help';

export class Panels {
  /** Whether an editor has the room that a panel would need. */
  readonly isCovered = signal(false);
  /** The deck or how to play, which cover the keys while they are open. */
  readonly #sheet = signal<Panel>();
  /** Undefined while the keys come and go as the game asks. */
  readonly #keysChosen = signal<boolean>();
  readonly #playback: Playback;

  constructor(playback: Playback) {
    this.#playback = playback;
  }

  get open(): Panel | undefined {
    // The phone's own keyboard needs all the room that there is.
    if (aboveKeyboard() || this.isCovered.value) return undefined;
    return this.#sheet.value ?? (this.showsKeys ? 'keys' : undefined);
  }

  /** Whether the keys are wanted, even if a sheet covers them. */
  get showsKeys(): boolean {
    return this.#keysChosen.value ?? this.#gameWantsKeys;
  }

  get #gameWantsKeys(): boolean {
    const hasNoKeyboard = matches('(pointer: coarse)');
    return hasNoKeyboard && this.#playback.deck.live && !!this.#playback.ask((deck) => deck.wantsKeys());
  }

  showDeck(): void {
    this.#sheet.value = 'tape';
  }

  toggle(panel: Panel): void {
    const opens = this.open !== panel;
    this.#sheet.value = opens && panel !== 'keys' ? panel : undefined;
    if (panel === 'keys') this.chooseKeys(opens);
  }

  /** Choosing what the game wants anyway hands the keys back to the game. */
  chooseKeys(shown: boolean): void {
    this.#keysChosen.value = shown === this.#gameWantsKeys ? undefined : shown;
  }

  /** A finger that takes over a replay needs the game's controls, so the deck closes. */
  closeDeckOnTakingOver(): void {
    const isPlaying = computed(() => this.#playback.deck.live && usesFinger());
    watch(() => {
      if (isPlaying.value) this.#sheet.value = undefined;
    });
  }
}

/** Something about the layout that the visitor can switch on and off. */
export interface Switch {
  isOffered(): boolean;
  isOn(): boolean;
  toggle(): void;
}
