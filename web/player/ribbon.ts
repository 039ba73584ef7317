// The ribbon says when the deck holds anything but the player's own game, or when a game of theirs has been put
// aside. Most visits need neither, so what is in it loads on demand.

import { computed, signal, untracked } from '@preact/signals-core';
import { sidePrefix } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { lifetime, watch, within } from '../page/parts.ts';
import { store } from '../saves/store.ts';
import type { Playback } from './playback.ts';

export const loadRibbon = () => import('./ribbon-content.ts');

/** `source` gives where the present tape came from, if that was a link or a file. */
export function ribbon(playback: Playback, source: () => string | undefined): HTMLElement {
  const end = lifetime();
  const element = h('div', { class: 'ribbon', hidden: true });
  const isNeeded = signal(false);
  const deck = computed(() => playback.deck);
  watch(async () => {
    const { rom } = deck.value;
    const isOwn = untracked(() => playback.session.mode) === 'own';
    if (!isOwn || (await store.keys(sidePrefix(rom))).length > 0) isNeeded.value = true;
  });
  watch(() => {
    if (!isNeeded.value) return;
    void attempt('Part of the page did not load.', async () => {
      const { fillRibbon } = await loadRibbon();
      within(end, () => fillRibbon(element, playback, source));
    });
  });
  return element;
}
