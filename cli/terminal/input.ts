// What a terminal sends, as keys, pasted text and mouse reports. It never says when a key comes up.

import { type Button, type Key, LIMITS } from '../../emulator/host.ts';

export type TerminalEvent =
  | { readonly type: 'key'; readonly key: Key }
  | { readonly type: 'paste'; readonly text: string }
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
/** A terminal that has been asked to puts these around pasted text. */
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** The Linux console sends F1 to F5 as this and a letter from A to E. */
const CONSOLE_FUNCTION_KEY = `${ESC}[[`;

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
  P: 'Help',
  Z: 'Shift+Tab',
  1: 'Home',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
  11: 'Help',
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
  /** What has come so far of a paste. */
  #pasted: string | undefined;
  #previous = '';

  get isHolding(): boolean {
    return this.#held !== '';
  }

  get isPasting(): boolean {
    return this.#pasted !== undefined;
  }

  read(text: string): TerminalEvent[] {
    return [...text].flatMap((character) => {
      const events =
        this.#pasted === undefined ? this.#readTyped(character) : this.#readPasted(this.#pasted + character);
      this.#previous = character;
      return events;
    });
  }

  /** A lone ESC was the Escape key. Half a sequence is nothing, and a paste that never ended is over. */
  flush(): TerminalEvent[] {
    const [held, text] = [this.#held, this.#pasted];
    this.#held = '';
    this.#pasted = undefined;
    if (text !== undefined) return [{ type: 'paste', text }];
    return held === ESC ? [{ type: 'key', key: 'Escape' }] : [];
  }

  #readPasted(text: string): TerminalEvent[] {
    const isOver = text.endsWith(PASTE_END);
    // Of a paste that is too long, only enough is kept for it to be refused, and for its end to be seen.
    const most = LIMITS.pasteLength + 2 * PASTE_END.length;
    const kept = text.length > 2 * most ? text.slice(-most) : text;
    this.#pasted = isOver ? kept.slice(0, -PASTE_END.length) : kept;
    return isOver ? this.flush() : [];
  }

  #readTyped(character: string): TerminalEvent[] {
    const held = this.#held;
    const sequence = held + character;
    const goesOn = held === ESC ? '[O'.includes(character) : held !== '' && /[ -?]/.test(character);
    if (goesOn || sequence === CONSOLE_FUNCTION_KEY) {
      if (held.length < LONGEST_SEQUENCE) this.#held = sequence;
      return [];
    }
    if (held.length > 1 && /[@-~]/.test(character)) {
      this.#held = '';
      if (sequence === PASTE_START) this.#pasted = '';
      if (held === CONSOLE_FUNCTION_KEY) return character === 'A' ? [{ type: 'key', key: 'Help' }] : [];
      const event = eventOf(held.slice(2), character);
      return event ? [event] : [];
    }
    // Without the marks around a paste, CRLF is still one line end.
    const key = character === '\n' && this.#previous === '\r' ? undefined : keyOf(character);
    // ESC and a key at once is that key with Alt, which means nothing to a Sinclair.
    const isAlt = held === ESC && key !== 'Escape' && !key?.startsWith('Ctrl+');
    const events = this.flush();
    if (isAlt) return [];
    if (key === 'Escape') this.#held = ESC;
    else if (key) events.push({ type: 'key', key });
    return events;
  }
}
