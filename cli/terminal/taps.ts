// Turns a terminal's keys into taps, and spaces them and its clicks out in frames, in the order they came.

import { type Edge, type Key, TAP_FRAMES } from '../../emulator/host.ts';

/** More keys than this at once are a mistake, and would take minutes to type in. */
const MOST_WAITING = 2000;

export class TapQueue {
  readonly #waiting: Edge[] = [];
  #framesToRest = 0;

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  tap(key: Key): void {
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push({ type: 'key-down', key }, { type: 'key-up', key });
  }

  add(edge: Edge): void {
    if (edge.type === 'move' && this.#waiting.at(-1)?.type === 'move') this.#waiting.pop();
    this.#waiting.push(edge);
  }

  /** The edges to send before the next frame. */
  nextFrame(): Edge[] {
    if (this.#framesToRest-- > 0) return [];
    const firstPress = this.#waiting.findIndex(({ type }) => type !== 'move');
    const due = this.#waiting.splice(0, firstPress < 0 ? this.#waiting.length : firstPress + 1);
    // With more in line, taps are as short as they can be, to keep up with a held key.
    this.#framesToRest = firstPress < 0 || this.#waiting.length > 1 ? 0 : TAP_FRAMES - 1;
    return due;
  }
}
