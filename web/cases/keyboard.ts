// A case's working keyboard. Modifiers are sticky: a tap holds one down for the next key.

import type { Key } from '../../emulator/host.ts';
import { div, h } from '../page/dom.ts';
import { type Cap, keyOf, type Modifier, type Row } from './caps.ts';

type Send = (key: Key, down: boolean) => void;

/** The print is drawn by the style sheet, so that a screen reader hears only the key's name. */
function print(place: string, text: string | undefined): HTMLElement | false {
  return !!text && h('i', { class: place === 'corner' && text.length > 1 ? 'corner long' : place, 'data-print': text });
}

export class Keyboard {
  readonly element: HTMLElement;
  readonly #buttons = new Map<Cap, HTMLButtonElement>();
  readonly #latched = new Set<Modifier>();
  readonly #send: Send;

  constructor(rows: readonly Row[], send: Send) {
    this.#send = send;
    const rowOf = (caps: Row): HTMLElement =>
      div(caps.every((cap) => cap.only === 'bare') ? 'row only-bare' : 'row', ...caps.map((cap) => this.#build(cap)));
    this.element = h('div', { class: 'keys', role: 'group', 'aria-label': 'Keyboard' }, ...rows.map(rowOf));
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** Moves the cap of a key that was pressed somewhere else. */
  mirror(key: Key, down: boolean): void {
    const plain = key.replace(/^(\w+\+)+/, '').toLowerCase();
    for (const [cap, button] of this.#buttons) {
      if ([cap.key, cap.shifted, cap.second].some((sent) => sent?.toLowerCase() === plain)) {
        button.classList.toggle('down', down);
      }
    }
  }

  releaseAll(): void {
    for (const button of this.#buttons.values()) button.classList.remove('down');
    this.#unlatch();
  }

  #build(cap: Cap): HTMLButtonElement {
    const { above, corner, foot, below } = cap.legends ?? {};
    const button = h(
      'button',
      {
        type: 'button',
        class: `key${cap.face.length > 1 ? ' worded' : ''}${cap.only ? ` only-${cap.only}` : ''}`,
        // Whoever can press Tab has a keyboard already.
        tabindex: -1,
        'aria-label': cap.name ?? cap.face,
        'aria-pressed': cap.modifier && 'false',
      },
      print('above', above),
      h('span', { class: 'cap' }, print('face', cap.face), print('corner', corner), print('foot', foot)),
      print('below', below),
    );
    button.style.setProperty('--width', String(cap.width ?? 1));
    this.#buttons.set(cap, button);

    let sent: Key | undefined;
    const release = (): void => {
      if (sent) this.#send(sent, false);
      sent = undefined;
    };
    const press = (): void => {
      release();
      sent = this.#press(cap);
    };
    button.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      press();
    });
    button.addEventListener('lostpointercapture', release);
    // A screen reader clicks with no pointer.
    button.addEventListener('click', (event) => {
      if (event.detail > 0 || (event as PointerEvent).pointerType) return;
      press();
      release();
    });
    return button;
  }

  #press(cap: Cap): Key | undefined {
    if (cap.modifier) {
      if (!this.#latched.delete(cap.modifier)) this.#latched.add(cap.modifier);
      this.#showLatches();
      return undefined;
    }
    const key = keyOf(cap, this.#latched);
    this.#unlatch();
    if (key) this.#send(key, true);
    return key;
  }

  #unlatch(): void {
    this.#latched.clear();
    this.#showLatches();
  }

  #showLatches(): void {
    for (const [{ modifier }, button] of this.#buttons) {
      if (modifier) button.setAttribute('aria-pressed', String(this.#latched.has(modifier)));
    }
  }
}
