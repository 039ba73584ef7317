// Frees the space of old recordings, once a visit, when the player is not in the middle of anything.

import { computed } from '@preact/signals-core';
import { tabHidden } from '../page/browser.ts';
import { attempt } from '../page/notices.ts';
import { after, watch } from '../page/parts.ts';
import { store } from '../saves/store.ts';
import type { Playback } from './playback.ts';

const IDLE_MS = 10_000;

export function tidyWhenIdle(playback: Playback): void {
  const { archive } = playback.session;
  const isIdle = computed(() => tabHidden.value || playback.paused || playback.ask((deck) => deck.atRest()));
  let isDone = false;
  async function tidyOnce(): Promise<void> {
    if (isDone || (await store.keys(`${archive.rom.id}/`)).length === 0) return;
    isDone = true;
    await (await import('../saves/tidy.ts')).tidy(archive);
  }
  watch(() => isIdle.value && after(IDLE_MS, () => attempt('Old recordings were not cleared away.', tidyOnce)));
}
