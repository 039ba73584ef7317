// The game's actions, as buttons for a finger.

import { untracked } from '@preact/signals-core';
import type { Action } from '../../emulator/host.ts';
import type { Controls } from '../input/controls.ts';
import { workAsKey } from '../input/key-button.ts';
import { appendLive, h } from '../page/dom.ts';
import { computedData, watch } from '../page/parts.ts';
import { actionWidth } from '../screen/action-rows.ts';
import type { Playback } from './playback.ts';
import type { Steady } from './steady.ts';

/** A name for each action that tells it from an equal one, such as the second O of a jumble. */
function byName(actions: readonly Action[]): [string, Action][] {
  const names = actions.map(({ key, label }) => `${key} ${label}`);
  return actions.map((action, at) => {
    const earlier = names.slice(0, at).filter((name) => name === names[at]);
    return [`${names[at]} ${earlier.length}`, action];
  });
}

export function fillActionBar(bar: HTMLElement, playback: Playback, controls: Controls, steady: Steady): void {
  const offered = computedData(() => byName(playback.ask((deck) => deck.actions()) ?? []));
  const shown = steady(() => offered.value);
  const isOffered = (name: string): boolean => offered.value.some(([one]) => one === name);

  function actionButton(name: string, { key, label }: Action): { element: HTMLElement; release(): void } {
    const element = h(
      'button',
      {
        type: 'button',
        class: 'button',
        '.letter': label.length === 1,
        '--least': `${actionWidth(label)}px`,
      },
      label,
    );
    const send: Controls['key'] = (_, down) => controls.key(key, down, label);
    return { element, release: workAsKey(element, () => (isOffered(name) ? key : undefined), send) };
  }

  // A button that stays is kept, and so is the focus on it.
  let kept = new Map<string, ReturnType<typeof actionButton>>();
  function buttons(): HTMLElement[] {
    kept = new Map(shown.value.map(([name, action]) => [name, kept.get(name) ?? actionButton(name, action)]));
    return [...kept.values()].map(({ element }) => element);
  }

  // A key that stayed down would repeat on the next screen, where it means something else.
  watch(() => {
    void offered.value;
    for (const [name, { release }] of kept) if (!isOffered(name)) untracked(release);
  });

  appendLive(bar, buttons);
}
