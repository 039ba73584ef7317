// What a terminal sends, as keys and mouse reports. It never says when a key comes up.

import type { Button, Key } from '../../emulator/host.ts';

export type TerminalEvent =
  | { readonly type: 'key'; readonly key: Key }
  | {
      readonly type: 'mouse';
      /** From 0. */
      readonly column: number;
      readonly row: number;
      readonly edge?: { readonly type: 'button-down' | 'button-up'; readonly button: Button };
    };

const ESC = '\x1b';
/** No terminal sends a longer sequence, so one that runs on is dropped. */
const LONGEST_SEQUENCE = 64;

const CONTROL_KEYS: Readonly<Record<string, Key>> = {
  ' ': 'Space',
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
  [ESC]: 'Escape',
};

/** By a sequence's last letter, or by its number if it ends in a tilde. */
const SEQUENCE_KEYS: Readonly<Record<string, Key>> = {
  A: 'Up',
  B: 'Down',
  C: 'Right',
  D: 'Left',
  H: 'Home',
  F: 'End',
  Z: 'Shift+Tab',
  1: 'Home',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
};

const BUTTONS: Readonly<Record<number, Button>> = { 0: 'left', 2: 'right' };
/** The bits of a mouse report that tell of Shift, Alt and Ctrl. */
const MOUSE_MODIFIERS = 4 | 8 | 16;

function keyOf(character: string): Key | undefined {
  const code = character.charCodeAt(0);
  if (CONTROL_KEYS[character]) return CONTROL_KEYS[character];
  if (code >= 1 && code <= 26) return `Ctrl+${String.fromCharCode(code + 64)}`;
  return /^[^\p{C}\p{M}\uFFFD]$/u.test(character) ? character : undefined;
}

function eventOf(parameters: string, final: string): TerminalEvent | undefined {
  const mouse = /^<(\d{1,5});(\d{1,5});(\d{1,5})$/.exec(parameters);
  if (mouse && (final === 'M' || final === 'm')) {
    const button = BUTTONS[Number(mouse[1]) & ~MOUSE_MODIFIERS];
    const edge = button && ({ type: final === 'M' ? 'button-down' : 'button-up', button } as const);
    return { type: 'mouse', column: Number(mouse[2]) - 1, row: Number(mouse[3]) - 1, edge };
  }
  const key = SEQUENCE_KEYS[final === '~' ? Number.parseInt(parameters, 10) : final];
  return key === undefined ? undefined : { type: 'key', key };
}

/** A sequence may arrive in pieces, so the start of one is held until the rest comes or `flush` gives up on it. */
export class InputDecoder {
  #held = '';

  get isHolding(): boolean {
    return this.#held !== '';
  }

  read(text: string): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    for (const character of text) {
      const held = this.#held;
      if (held === ESC ? '[O'.includes(character) : held !== '' && /[ -?]/.test(character)) {
        if (held.length < LONGEST_SEQUENCE) this.#held += character;
      } else if (held.length > 1 && /[@-~]/.test(character)) {
        const event = eventOf(held.slice(2), character);
        if (event) events.push(event);
        this.#held = '';
      } else {
        events.push(...this.flush());
        const key = keyOf(character);
        if (key === 'Escape') this.#held = ESC;
        else if (key) events.push({ type: 'key', key });
      }
    }
    return events;
  }

  /** A lone ESC was the Escape key. Half a sequence is nothing. */
  flush(): TerminalEvent[] {
    const wasEscape = this.#held === ESC;
    this.#held = '';
    return wasEscape ? [{ type: 'key', key: 'Escape' }] : [];
  }
}
