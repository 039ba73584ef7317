// A machine's clipboard. With `option clipboard host` it is joined to the player's own: the host is handed what is
// copied, and is asked for what to paste. Its answer is ordinary input, so a replay needs no clipboard.

import type { Restorable } from './checkpoint.ts';
import type { Input } from './input.ts';

export interface ClipboardCall {
  /** After `paste`, the host must send a paste: of the player's clipboard or, if it cannot get that, of `text`. */
  readonly type: 'copy' | 'paste';
  /** What the machine's own clipboard holds. */
  readonly text: string;
}

export class Clipboard {
  /** The last call, until a host takes it. */
  call: ClipboardCall | undefined;
  readonly #input: Input;
  readonly #isShared: boolean;
  #text = '';

  constructor(input: Input, isShared: boolean) {
    this.#input = input;
    this.#isShared = isShared;
  }

  get part(): Restorable<string> {
    return {
      state: () => this.#text,
      restore: (text) => {
        this.#text = text;
      },
    };
  }

  /** What was last copied on the machine. */
  get text(): string {
    return this.#text;
  }

  /** Whether a Paste command should be offered. There is no telling whether the player's clipboard is empty. */
  get mayHaveText(): boolean {
    return this.#isShared || this.#text !== '';
  }

  copy(text: string): void {
    this.#text = text;
    if (this.#isShared) this.call = { type: 'copy', text };
  }

  /** Asks for a `paste` event. It comes next, or else once the host has answered. Its text may be empty. */
  paste(): void {
    const paste = { type: 'paste', text: this.#text } as const;
    if (this.#isShared) this.call = paste;
    else this.#input.putBack(paste);
  }
}
