// The game's actions, as buttons for a finger.

import { computed } from '@preact/signals-core';
import { type Controls, tap } from '../input/controls.ts';
import { button, h } from '../page/dom.ts';
import { computedData } from '../page/parts.ts';
import type { Playback } from './playback.ts';

export const ACTION_BAR_HEIGHT = 52;

export function actionBar(playback: Playback, controls: Controls): HTMLElement {
  const actions = computedData(() => playback.ask((deck) => deck.actions()) ?? []);

  // Once it has appeared the bar keeps its room, so that the display does not jump.
  let hasAppeared = playback.deck.machine.pointer !== 'none';
  const shown = computed(() => (hasAppeared ||= actions.value.length > 0));

  // Buttons are kept by key and label, so that one which stays is not replaced under a finger.
  let kept = new Map<string, HTMLElement>();
  function buttons(): HTMLElement[] {
    const entries = actions.value.map(({ key, label }): [string, HTMLElement] => {
      const name = `${key} ${label}`;
      return [name, kept.get(name) ?? button(label, () => tap(controls, key))];
    });
    kept = new Map(entries);
    return [...kept.values()];
  }

  return h('div', { class: 'actions', role: 'group', 'aria-label': 'Actions', hidden: () => !shown.value }, buttons);
}
