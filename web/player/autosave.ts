// Decides when to save: at once after a press, seldom when only time has passed, and less often as a tape grows.

import { signal } from '@preact/signals-core';
import { InkeyError } from '../../emulator/host.ts';
import { after, watch } from '../page/parts.ts';
import type { Playback } from './playback.ts';

const AFTER_A_PRESS_MS = 100;
const WHEN_IDLE_MS = 2000;
/** Saving may take one part in this many of the page's time. */
const SHARE_OF_TIME = 50;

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

  async function saveNow(): Promise<void> {
    pressed = false;
    saving.value = true;
    interval.value = undefined;
    lastSaved = performance.now();
    const saved = playback.save();
    costMs = performance.now() - lastSaved;
    try {
      await saved;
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
  return { notePress: () => (pressed = true), saveNow };
}
