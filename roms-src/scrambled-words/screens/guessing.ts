// Lines 375 to 574: letters against the timer, until the word is right or the time is up.

import { FOREVER, type Program } from '../../../emulator/index.ts';
import type { Zx81 } from '../../../emulator/zx81/index.ts';
import { WORD_LENGTH } from '../rules/turns.ts';
import type { Variables } from '../state/variables.ts';
import { drawFrame, showLetter, showRemark, showScramble, showTimer } from './printing.ts';

/** Frames for one pass of the listing's loop, most of them spent turning the timer into digits. */
export const TICK_FRAMES = { ntsc: 56, pal: 31 } as const;

/** How long a wrong answer stays in the frame, unless another letter comes first. */
const WRONG_ANSWER_FRAMES = 24;

export class Guessing {
  readonly #zx: Zx81;
  readonly #variables: Variables;
  readonly #tickFrames: number;
  #nextTick: number;

  constructor(zx: Zx81, variables: Variables) {
    this.#zx = zx;
    this.#variables = variables;
    this.#tickFrames = TICK_FRAMES[zx.region];
    this.#nextTick = zx.frame;
  }

  /** Whether the word was typed in time. */
  *until(word: string): Program<boolean> {
    const variables = this.#variables;
    let clearAt = FOREVER;
    for (;;) {
      const letter = yield* this.#zx.rawKeyboard ? this.#poll(clearAt) : this.#listen(clearAt);
      if (variables.timer === 0) return false;
      if (variables.typed.length === WORD_LENGTH) this.#startAgain();
      clearAt = FOREVER;
      if (letter === '') continue;

      showRemark(this.#zx, '');
      showLetter(this.#zx, variables.typed.length, letter);
      variables.typed += letter;
      if (variables.typed === word) return true;
      if (variables.typed.length === WORD_LENGTH) {
        showRemark(this.#zx, 'WRONG. TRY AGAIN');
        clearAt = this.#zx.frame + WRONG_ANSWER_FRAMES;
      }
      // The listing's short delay after each letter. A key still held when it ends fills the next slot too.
      if (this.#zx.rawKeyboard) yield* this.#zx.wait(this.#tickFrames >> 1);
    }
  }

  #startAgain(): void {
    this.#variables.typed = '';
    drawFrame(this.#zx);
    showScramble(this.#zx, this.#variables.scramble);
  }

  /** Line 750. False at zero. */
  #tick(): boolean {
    showTimer(this.#zx, --this.#variables.timer);
    return this.#variables.timer > 0;
  }

  /** As the listing did it: one look at the keys a pass, and a tick only if none is down. */
  *#poll(clearAt: number): Program<string> {
    while (clearAt === FOREVER) {
      const key = this.#zx.inkey();
      if (key !== '' || !this.#tick()) return key;
      yield* this.#zx.wait(this.#tickFrames);
    }
    return '';
  }

  /** Takes each letter as it comes, while the timer keeps its pace. Gives "" at `clearAt`, and at zero. */
  *#listen(clearAt: number): Program<string> {
    const zx = this.#zx;
    for (;;) {
      if (zx.frame >= this.#nextTick) {
        this.#nextTick += this.#tickFrames;
        if (!this.#tick()) return '';
      }
      if (zx.frame >= clearAt) return '';
      const key = yield* zx.nextKey(Math.min(this.#nextTick, clearAt) - zx.frame);
      if (/^[A-Z]$/.test(key)) return key;
    }
  }
}
