// Turns a terminal's keys into taps, and spaces them and its clicks out in frames, in the order they came.

import { type Edge, type Key, TAP_FRAMES } from '../../emulator/host.ts';

/** More keys than this at once are a mistake, and would take minutes to type in. */
const MOST_WAITING = 2000;
/** Longer than the gap between a terminal's repeats of a key that is held. */
const HOLD_FRAMES = 6;

export class TapQueue {
  readonly #waiting: Edge[] = [];
  #framesToRest = 0;
  #held: { readonly key: Key; framesLeft: number } | undefined;

  get isEmpty(): boolean {
    return this.#waiting.length === 0 && !this.#held;
  }

  tap(key: Key): void {
    this.#letGo();
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push({ type: 'key-down', key }, { type: 'key-up', key });
  }

  /** A terminal never says that a key has gone up. This keeps one down for as long as the terminal repeats it. */
  hold(key: Key): void {
    // Twice in one frame is typing, and not a repeat.
    if (this.#held?.key !== key || this.#held.framesLeft === HOLD_FRAMES) {
      this.#letGo();
      if (this.#waiting.length >= MOST_WAITING) return;
      this.#waiting.push({ type: 'key-down', key });
    }
    this.#held = { key, framesLeft: HOLD_FRAMES };
  }

  add(edge: Edge): void {
    if (edge.type === 'key-down') this.#letGo();
    if (edge.type === 'move' && this.#waiting.at(-1)?.type === 'move') this.#waiting.pop();
    this.#waiting.push(edge);
  }

  /** The edges to send before the next frame. */
  nextFrame(): Edge[] {
    if (this.#held && --this.#held.framesLeft === 0) this.#letGo();
    if (this.#framesToRest-- > 0) return [];
    const firstPress = this.#waiting.findIndex(({ type }) => type !== 'move');
    const due = this.#waiting.splice(0, firstPress < 0 ? this.#waiting.length : firstPress + 1);
    // With more in line, taps are as short as they can be, to keep up with a held key.
    this.#framesToRest = firstPress < 0 || this.#waiting.length > 1 ? 0 : TAP_FRAMES - 1;
    return due;
  }

  #letGo(): void {
    if (this.#held) this.#waiting.push({ type: 'key-up', key: this.#held.key });
    this.#held = undefined;
  }
}
