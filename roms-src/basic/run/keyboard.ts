// The keyboard as a program sees it. The real machines remember no key, so players held keys down. On the assisted
// keyboard a tap waits until the program looks, and then stays down for a moment, since games often look twice.

import type { Key } from '../../../emulator/index.ts';
import type { State } from './state.ts';

const LATCH_FRAMES = 6;
/** A program that looks this soon after a tap has gone up sees no key, even if the next tap is waiting. */
const GAP_FRAMES = 2;
/** A key that follows an unread one this closely is part of something that is being typed ahead. */
const TYPING_FRAMES = 30;
const MOST_TAPS = 256;

export class Keyboard {
  readonly isRaw: boolean;
  readonly #state: State;

  constructor(state: State, isRaw: boolean) {
    this.#state = state;
    this.isRaw = isRaw;
  }

  get hasTap(): boolean {
    return this.#state.keys.taps.length > 0;
  }

  get isTypingAhead(): boolean {
    return this.hasTap && this.#state.frame - this.#state.keys.lastPressAt < TYPING_FRAMES;
  }

  press(key: Key, isRepeat: boolean): void {
    const { keys, status, frame } = this.#state;
    if (!isRepeat) keys.held.push(key);
    const isKept = status !== 'running' || !(this.isRaw || isRepeat);
    if (isKept && keys.taps.length < MOST_TAPS) keys.taps.push(key);
    keys.lastPressAt = frame;
  }

  release(key: Key): void {
    const { keys } = this.#state;
    keys.held = keys.held.filter((held) => held !== key);
  }

  releaseAll(): void {
    this.#state.keys.held = [];
    this.forgetTaps();
  }

  forgetTaps(): void {
    const { keys } = this.#state;
    keys.taps = [];
    keys.latched = undefined;
  }

  /** The next tap, for a line that is being typed. The program never sees it. */
  take(): Key | undefined {
    const { keys } = this.#state;
    const key = keys.taps.shift();
    if (key === undefined || this.isRaw) return key;
    this.release(key);
    keys.latched = undefined;
    keys.isPolled = false;
    return key;
  }

  /** Puts the next tap down, for the program to see. */
  latch(): void {
    const { keys, frame } = this.#state;
    const key = keys.taps.shift();
    keys.latched = this.isRaw ? undefined : key;
    keys.latchedUntil = frame + LATCH_FRAMES;
    keys.isPolled = true;
  }

  /** The keys that are down, the newest last. A program that `awaitsRelease` always sees a gap between two taps. */
  look(awaitsRelease = false): readonly Key[] {
    const { keys, frame } = this.#state;
    keys.isPolled = true;
    if (keys.latched !== undefined && frame > keys.latchedUntil) {
      const isInGap = this.hasTap && (awaitsRelease || frame <= keys.latchedUntil + GAP_FRAMES);
      keys.latched = undefined;
      if (isInGap) return [];
    }
    if (keys.latched === undefined && this.hasTap) this.latch();
    return keys.latched === undefined ? keys.held : [...keys.held, keys.latched];
  }

  /** The key that INKEY$ sees. Of several, the real machines see none, and the assisted keyboard the newest. */
  inkey(awaitsRelease: boolean): Key | undefined {
    const down = this.look(awaitsRelease);
    return this.isRaw && down.length > 1 ? undefined : down.at(-1);
  }
}
