// Work that can wait, and whose code loads only when there is some: freeing the space of old recordings, and getting
// ready to seek.

import { computed } from '@preact/signals-core';
import { ownKey, REPLAYING } from '../../emulator/host.ts';
import { tabHidden } from '../page/browser.ts';
import { attempt } from '../page/notices.ts';
import { after, lifetime, watch, within } from '../page/parts.ts';
import { store } from '../saves/store.ts';
import type { Playback } from './playback.ts';

const IDLE_MS = 10_000;

/** A shorter tape replays in no time. */
const WORTH_SPARES = 2048;

export function prepareWhenLong(playback: Playback): void {
  const end = lifetime();
  const isLong = computed(() => Math.max(playback.position, playback.deck.length) > WORTH_SPARES);
  let hasAsked = false;
  watch(() => {
    if (hasAsked || !isLong.value) return;
    hasAsked = true;
    // If the code does not load, seeking is only slower.
    Promise.all([import('./spares.ts'), REPLAYING.load()]).then(
      ([{ keepSparesReady }]) => end.aborted || within(end, () => keepSparesReady(playback)),
      () => {},
    );
  });
}

/** Once a visit, when the player is not in the middle of anything. */
export function tidyWhenIdle(playback: Playback): void {
  const { archive } = playback.session;
  const isIdle = computed(() => tabHidden.value || playback.paused || playback.ask((deck) => deck.atRest()));
  let isDone = false;
  async function tidyOnce(): Promise<void> {
    if (isDone || (await store.keys(`${ownKey(archive.rom)}/`)).length === 0) return;
    isDone = true;
    await (await import('../saves/tidy.ts')).tidy(archive);
  }
  watch(() => isIdle.value && after(IDLE_MS, () => attempt('Old recordings were not cleared away.', tidyOnce)));
}
