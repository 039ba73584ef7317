// The keyboard and the pointer. Raw edges go in; a repaired stream of events comes out, with no release
// that lacks its press and no press twice over.

import type { Restorable } from './checkpoint.ts';
import type { Point } from './geometry.ts';
import type { Key } from './keys.ts';
import type { Button, InputEvent, ScrollEvent } from './program.ts';

export type Edge =
  | { readonly type: 'key-down' | 'key-up'; readonly key: Key }
  | { readonly type: 'move'; readonly x: number; readonly y: number }
  | { readonly type: 'button-down' | 'button-up'; readonly button: Button }
  | { readonly type: 'paste'; readonly text: string }
  | ScrollEvent
  | { readonly type: 'suspend' };

export interface Controls {
  /** A pen is felt only while it is down. */
  readonly pointer: 'none' | 'pen' | 'mouse';
  readonly buttons: readonly Button[];
  /** Frames before a held key first repeats, and between repeats. */
  readonly repeat?: { readonly delay: number; readonly interval: number };
}

interface Repeating {
  readonly key: Key;
  at: number;
}

export class Input {
  keys = new Set<Key>();
  /** The frame on which each key last went down. */
  pressedAt = new Map<Key, number>();
  buttons = new Set<Button>();
  /** Unknown until it first moves. */
  pointer: Point | undefined;
  /** A machine sets this to hide its pointer while the keys are in use. Using the pointer clears it. */
  typing = false;
  readonly #controls: Controls;
  #queue: InputEvent[] = [];
  #next = 0;
  #repeating: Repeating | undefined;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  get part(): Restorable<[InputEvent[], Repeating | undefined]> {
    return {
      state: () => [this.#queue.slice(this.#next), this.#repeating],
      restore: (state) => {
        [this.#queue, this.#repeating] = state;
        this.#next = 0;
      },
    };
  }

  /** Whether an edge would change anything. */
  accepts(edge: Edge): boolean {
    switch (edge.type) {
      case 'move':
        return this.acceptsMove(edge.x, edge.y);
      case 'key-down':
        return !this.keys.has(edge.key);
      case 'key-up':
        return this.keys.has(edge.key);
      case 'button-down':
        return this.#controls.buttons.includes(edge.button) && !this.buttons.has(edge.button);
      case 'button-up':
        return this.buttons.has(edge.button);
      case 'paste':
      case 'scroll':
      case 'suspend':
        return true;
    }
  }

  acceptsMove(x: number, y: number): boolean {
    return this.#controls.pointer !== 'none' && (x !== this.pointer?.x || y !== this.pointer.y);
  }

  /** Gives whether it made an event: with no button down it makes none, unless the program `hovers`. */
  move(x: number, y: number, hovers: boolean): boolean {
    const isFelt = this.buttons.size > 0 || (hovers && this.#controls.pointer === 'mouse');
    this.pointer = { x, y };
    this.typing = false;
    if (isFelt) this.post({ type: 'move', x, y });
    return isFelt;
  }

  /** Takes any other edge that it accepts. */
  apply(edge: Exclude<Edge, { type: 'move' }>, frame: number): void {
    switch (edge.type) {
      case 'key-down':
        this.keys.add(edge.key);
        this.pressedAt.set(edge.key, frame);
        this.#repeating = this.#controls.repeat && { key: edge.key, at: frame + this.#controls.repeat.delay };
        this.post({ type: 'key-down', key: edge.key, repeat: false });
        return;
      case 'key-up':
        this.keys.delete(edge.key);
        if (this.#repeating?.key === edge.key) this.#repeating = undefined;
        this.post({ type: 'key-up', key: edge.key });
        return;
      case 'button-down':
      case 'button-up':
        this.typing = false;
        if (edge.type === 'button-down') this.buttons.add(edge.button);
        else this.buttons.delete(edge.button);
        this.post({ type: edge.type, button: edge.button, frame, x: this.pointer?.x ?? 0, y: this.pointer?.y ?? 0 });
        return;
      case 'paste':
      case 'scroll':
        this.post(edge);
        return;
      case 'suspend':
        this.keys.clear();
        this.pressedAt.clear();
        this.buttons.clear();
        this.#repeating = undefined;
        this.post({ type: 'suspend' });
    }
  }

  post(event: InputEvent): void {
    this.#queue.push(event);
  }

  take(): InputEvent | undefined {
    if (this.#queue.length === 1) return this.#queue.pop();
    const event = this.#queue[this.#next];
    if (event && ++this.#next === this.#queue.length) {
      this.#queue.length = 0;
      this.#next = 0;
    }
    return event;
  }

  /** Makes an event the next to be taken, for an inner loop that ends on one meant for an outer loop. */
  putBack(event: InputEvent): void {
    this.#queue.splice(this.#next, 0, event);
  }

  /** The frame at which the held key next repeats, or Infinity. */
  get repeatAt(): number {
    return this.#repeating?.at ?? Number.POSITIVE_INFINITY;
  }

  postRepeat(frame: number): void {
    if (!this.#repeating || !this.#controls.repeat) return;
    this.#repeating.at = frame + this.#controls.repeat.interval;
    this.post({ type: 'key-down', key: this.#repeating.key, repeat: true });
  }
}
