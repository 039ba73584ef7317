// A case's working keyboard. Modifiers are sticky: a tap holds one down for the next key.

import { signal } from '@preact/signals-core';
import type { Key } from '../../emulator/host.ts';
import { workAsKey } from '../input/key-button.ts';
import { div, drawing, h } from '../page/dom.ts';
import { compactCode } from '../player/compact-code.ts';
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

function keyButton(cap: Cap, isLatched: (modifier: Modifier) => boolean): HTMLElement {
  const { modifier, legends: { above, corner, foot, below } = {} } = cap;
  const face = cap.drawing ? drawing(cap.drawing) : print('face', cap.face);
  return h(
    'button',
    {
      type: 'button',
      class: cap.face.length > 1 ? 'key worded' : 'key',
      // Whoever can press Tab has a keyboard already.
      tabindex: -1,
      'aria-label': cap.name ?? cap.face,
      'aria-pressed': modifier && (() => isLatched(modifier)),
      '--width': cap.width ?? 1,
    },
    print('above', above),
    h('span', { class: 'cap' }, face, print('corner', corner), print('foot', foot)),
    print('below', below),
  );
}

/** `forPhones` are more keys, for what the machine itself reaches with a shift. */
export function caseKeyboard(rows: readonly Row[], send: SendKey, forPhones: Row = []): Keyboard {
  /** The modifiers that are down for the next key. */
  const latched = signal<ReadonlySet<Modifier>>(new Set());
  const page = signal(0);
  const buttons = new Map<HTMLElement, Cap>();

  function press(cap: Cap): Key | undefined {
    const { modifier } = cap;
    const held = new Set(latched.value);
    if (modifier && !held.delete(modifier)) held.add(modifier);
    if (cap.turnsPage) page.value = 1 - page.value;
    else latched.value = modifier ? held : new Set();
    return keyOf(cap, held);
  }

  function buttonOf(cap: Cap): HTMLElement {
    const button = keyButton(cap, (modifier) => latched.value.has(modifier));
    workAsKey(button, () => press(cap), send);
    buttons.set(button, cap);
    return button;
  }

  const rowsOf = (some: readonly Row[]): HTMLElement[] => some.map((caps) => div('row', ...caps.map(buttonOf)));
  const pages = (): HTMLElement[] =>
    (compactCode.value?.phonePages([...rows.flat(), ...forPhones]) ?? []).map((some, at) =>
      h('div', { class: 'phone-keys', hidden: () => page.value !== at }, ...rowsOf(some)),
    );
  return {
    element: h(
      'div',
      { class: 'keys', role: 'group', 'aria-label': 'Keyboard' },
      div('own-keys', ...rowsOf(rows)),
      pages,
    ),
    mirror(key, down) {
      const plain = key.replace(/^(\w+\+)+/, '').toLowerCase();
      for (const [button, cap] of buttons) {
        if ([cap.key, cap.shifted, cap.second].some((sent) => sent?.toLowerCase() === plain)) {
          button.classList.toggle('down', down);
        }
      }
    },
    releaseAll() {
      for (const button of buttons.keys()) button.classList.remove('down');
      latched.value = new Set();
    },
  };
}
