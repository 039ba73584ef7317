// Gets the deck ready to seek, in the gaps between the page's other work.

import { computed } from '@preact/signals-core';
import { InkeyError, prepareToSeek } from '../../emulator/host.ts';
import { tabHidden } from '../page/browser.ts';
import { onEnd, watch } from '../page/parts.ts';
import type { Playback } from './playback.ts';

/** Safari has no `requestIdleCallback`, so this uses timers. A running game gets most of each frame. */
const SLICE_MS = 4;
const GAP_MS = { paused: 0, running: 12 };
/** A drag along the timeline is many seeks, and none of them should have to share the page. */
const QUIET_MS = 150;
/** How far the playhead runs before the spares behind it are brought up. */
const FRAMES_BETWEEN = 512;

export function keepSparesReady(playback: Playback): void {
  const deck = computed(() => playback.deck);
  const stretch = computed(() => Math.floor(playback.position / FRAMES_BETWEEN));
  watch(() => {
    void [deck.value, stretch.value];
    if (playback.busy || tabHidden.value) return;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      try {
        if (prepareToSeek(deck.value, () => performance.now() < end)) return;
        timer = setTimeout(slice, playback.paused ? GAP_MS.paused : GAP_MS.running);
      } catch (error) {
        // The player hears of a game's fault when a seek of their own meets it.
        if (!(error instanceof InkeyError)) throw error;
      }
    };
    let timer = setTimeout(slice, QUIET_MS);
    onEnd(() => clearTimeout(timer));
  });
}
