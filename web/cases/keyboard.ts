// A case's working keyboard. Modifiers are sticky: a tap holds one down for the next key.

import { type Signal, signal } from '@preact/signals-core';
import type { Key } from '../../emulator/host.ts';
import { workAsKey } from '../input/key-button.ts';
import { div, h } from '../page/dom.ts';
import { type Cap, keyOf, type Modifier, type Row } from './caps.ts';

export type SendKey = (key: Key, down: boolean) => void;

export interface Keyboard {
  readonly element: HTMLElement;
  /** Moves the cap of a key that was pressed somewhere else. */
  mirror(key: Key, down: boolean): void;
  releaseAll(): void;
}

/** The print is drawn by the style sheet, so that a screen reader hears only the key's name. */
function print(place: string, text: string | undefined): HTMLElement | false {
  return !!text && h('i', { class: place === 'corner' && text.length > 1 ? 'corner long' : place, 'data-print': text });
}

/** `latched` holds the modifiers that are down for the next key. */
function keyButton(cap: Cap, latched: Signal<ReadonlySet<Modifier>>, send: SendKey): HTMLElement {
  const { modifier, legends: { above, corner, foot, below } = {} } = cap;
  const button = h(
    'button',
    {
      type: 'button',
      class: `key${cap.face.length > 1 ? ' worded' : ''}${cap.only ? ` only-${cap.only}` : ''}`,
      // Whoever can press Tab has a keyboard already.
      tabindex: -1,
      'aria-label': cap.name ?? cap.face,
      'aria-pressed': modifier && (() => latched.value.has(modifier)),
      '--width': cap.width ?? 1,
    },
    print('above', above),
    h('span', { class: 'cap' }, print('face', cap.face), print('corner', corner), print('foot', foot)),
    print('below', below),
  );

  function keyToSend(): Key | undefined {
    const held = new Set(latched.value);
    if (modifier && !held.delete(modifier)) held.add(modifier);
    latched.value = modifier ? held : new Set();
    return keyOf(cap, held);
  }
  workAsKey(button, keyToSend, send);
  return button;
}

export function caseKeyboard(rows: readonly Row[], send: SendKey): Keyboard {
  const latched = signal<ReadonlySet<Modifier>>(new Set());
  const buttons = new Map(rows.flat().map((cap) => [cap, keyButton(cap, latched, send)]));
  const rowOf = (caps: Row): HTMLElement =>
    div(caps.every((cap) => cap.only === 'bare') ? 'row only-bare' : 'row', ...caps.map((cap) => buttons.get(cap)));
  const element = h('div', { class: 'keys', role: 'group', 'aria-label': 'Keyboard' }, ...rows.map(rowOf));
  return {
    element,
    mirror(key, down) {
      const plain = key.replace(/^(\w+\+)+/, '').toLowerCase();
      for (const [cap, button] of buttons) {
        if ([cap.key, cap.shifted, cap.second].some((sent) => sent?.toLowerCase() === plain)) {
          button.classList.toggle('down', down);
        }
      }
    },
    releaseAll() {
      for (const button of buttons.values()) button.classList.remove('down');
      latched.value = new Set();
    },
  };
}
