// Decides when to save: at once after a press, seldom when only time has passed, and less often if saving is slow.

import { signal } from '@preact/signals-core';
import { InkeyError } from '../../emulator/host.ts';
import { after, watch } from '../page/parts.ts';
import { preference } from '../page/preferences.ts';
import { EMBEDDED } from '../page/routes.ts';
import type { Playback } from './playback.ts';

const AFTER_A_PRESS_MS = 100;
const WHEN_IDLE_MS = 2000;
/** Saving may take one part in this many of the page's time. */
const SHARE_OF_TIME = 50;
/** After this many keys and buttons have gone down or up in one visit, a player has something to lose. */
const PRESSES_WORTH_PROTECTING = 40;

export interface Autosave {
  notePress(): void;
  saveNow(): Promise<void>;
}

export function autosave(playback: Playback): Autosave {
  /** How long after the last save the next is due. Undefined while there is nothing new. */
  const interval = signal<number>();
  const saving = signal(false);
  let lastSaved = Number.NEGATIVE_INFINITY;
  let costMs = 0;
  let pressed = false;
  let presses = 0;

  function notePress(): void {
    pressed = true;
    presses++;
  }

  /** Firefox puts a question to the player, so this waits until no clock is running. */
  function protectSaves(): void {
    if (presses < PRESSES_WORTH_PROTECTING || EMBEDDED || preference('persistence')) return;
    if (!playback.ask((deck) => deck.live && !deck.isTimed && !deck.isHeld)) return;
    presses = 0;
    // If this cannot load just now, it is tried again after as many presses.
    import('../saves/persistence.ts').then(({ askToPersist }) => askToPersist()).catch(() => {});
  }

  async function saveNow(): Promise<void> {
    pressed = false;
    saving.value = true;
    interval.value = undefined;
    lastSaved = performance.now();
    const saved = playback.save();
    costMs = performance.now() - lastSaved;
    try {
      await saved;
      protectSaves();
    } catch (error) {
      // A game that throws when it is asked about itself has stopped, and the next save keeps its disk.
      if (!(error instanceof InkeyError)) throw error;
    } finally {
      saving.value = false;
    }
  }

  watch(() => {
    // Reading the position follows both the tape and the time.
    void playback.position;
    interval.value = pressed ? AFTER_A_PRESS_MS : WHEN_IDLE_MS;
  });
  watch(() => {
    if (interval.value === undefined || saving.value || playback.busy) return;
    const due = lastSaved + Math.max(interval.value, costMs * SHARE_OF_TIME);
    after(Math.max(0, due - performance.now()), saveNow);
  });
  return { notePress, saveNow };
}
