// Lines 375 to 574: letters against the timer, until the word is right or the time is up.

import { FOREVER, type Program } from '../../../emulator/index.ts';
import type { Zx81 } from '../../../emulator/zx81/index.ts';
import { REVISIONS } from '../revisions.ts';
import { FRAME_RATES, type Pace, TICK_FRAMES } from '../rules/pace.ts';
import { WORD_LENGTH } from '../rules/turns.ts';
import type { Variables } from '../state/variables.ts';
import { drawFrame, showLetter, showRemark, showScramble, showTimer } from './printing.ts';

/** How long a wrong answer stays in the frame, unless another letter comes first. */
const WRONG_ANSWER_FRAMES = 24;

/** The key that stands for a letter of the scramble, on the raw keyboard. */
const LETTER_NUMBER = /^[1-5]$/;

export class Guessing {
  readonly #zx: Zx81;
  readonly #variables: Variables;
  readonly #onTick: () => void;
  readonly #tickFrames: number;
  /** This machine's frames for each frame of the pace's region. It is 1 unless the regions differ. */
  readonly #scale: number;
  readonly #takesNumbers: boolean;
  /** Letters that were tapped by number, and wait for a look at the keys. */
  readonly #tapped: string[] = [];
  /** The frame of the next tick, or of the raw keyboard's next look. It keeps its fraction, so the pace is exact. */
  #due: number;

  constructor(zx: Zx81, variables: Variables, { region }: Pace, onTick: () => void) {
    this.#zx = zx;
    this.#variables = variables;
    this.#onTick = onTick;
    this.#tickFrames = TICK_FRAMES[region];
    this.#scale = FRAME_RATES[zx.region] / FRAME_RATES[region];
    this.#takesNumbers = REVISIONS.at(zx.revision).numberedLetters;
    this.#due = zx.frame;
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
      if (this.#zx.rawKeyboard) yield* this.#delay(this.#tickFrames >> 1);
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
    if (this.#variables.timer === 0) return false;
    this.#onTick();
    return true;
  }

  /** A delay loop of the raw keyboard. A finger cannot time a look at the keys, so numbered letters are kept for it. */
  *#delay(frames: number): Program {
    const zx = this.#zx;
    this.#due += frames * this.#scale;
    while (zx.frame < this.#due) {
      const key = yield* zx.nextKey(Math.ceil(this.#due) - zx.frame);
      if (this.#isNumber(key)) this.#tapped.push(this.#variables.scramble.charAt(Number(key) - 1));
    }
  }

  #isNumber(key: string): boolean {
    return this.#takesNumbers && LETTER_NUMBER.test(key);
  }

  /** As the listing did it: one look at the keys a pass, and a tick only if none is down. */
  *#poll(clearAt: number): Program<string> {
    while (clearAt === FOREVER) {
      const held = this.#zx.inkey();
      const key = this.#tapped.shift() ?? (this.#isNumber(held) ? '' : held);
      if (key !== '' || !this.#tick()) return key;
      yield* this.#delay(this.#tickFrames);
    }
    return '';
  }

  /** Takes each letter as it comes, while the timer keeps its pace. Gives "" at `clearAt`, and at zero. */
  *#listen(clearAt: number): Program<string> {
    const zx = this.#zx;
    for (;;) {
      if (zx.frame >= this.#due) {
        this.#due += this.#tickFrames * this.#scale;
        if (!this.#tick()) return '';
      }
      if (zx.frame >= clearAt) return '';
      const key = yield* zx.nextKey(Math.min(Math.ceil(this.#due), clearAt) - zx.frame);
      if (/^[A-Z]$/.test(key)) return key;
    }
  }
}
