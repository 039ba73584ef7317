// A program is a generator that yields what it waits for, so idle time costs nothing to replay.

import type { Point } from './geometry.ts';
import type { Key } from './keys.ts';

export type Button = 'left' | 'right';

export interface ButtonEvent extends Point {
  readonly type: 'button-down' | 'button-up';
  readonly button: Button;
  readonly frame: number;
}

/** The wheel or a swipe, over that point. Positive rows go further down a list. */
export interface ScrollEvent extends Point {
  readonly type: 'scroll';
  readonly rows: number;
}

export type InputEvent =
  /** `repeat` is the machine's own auto-repeat of a held key. */
  | { readonly type: 'key-down'; readonly key: Key; readonly repeat: boolean }
  | { readonly type: 'key-up'; readonly key: Key }
  | ({ readonly type: 'move' } & Point)
  | ButtonEvent
  | ScrollEvent
  /** The player went away. Every key and button is up, and no event says so: cancel any gesture. */
  | { readonly type: 'suspend' }
  /** The player pasted this. Every line end in it is "\n". */
  | { readonly type: 'paste'; readonly text: string }
  /** A file was dropped onto the disk. */
  | { readonly type: 'file'; readonly name: string };

export interface Wait {
  /** The frame at which to wake, or Infinity. */
  readonly until: number;
  /** Whether an input event ends the wait sooner. */
  readonly input: boolean;
  /** Whether a mouse that moves with no button down is such an event. Most of a recording is that. */
  readonly hovers?: boolean;
}

export type Program<Result = void> = Generator<Wait, Result, InputEvent | undefined>;
