// What the page needs of the case that is drawn around a display.

import type { KeyNeeds } from '../input/keys.ts';
import type { Tint } from '../screen/canvas.ts';
import type { CaseSize } from '../screen/fit.ts';
import type { Keyboard, SendKey } from './keyboard.ts';

export type { SendKey };

export interface Case extends KeyNeeds {
  /** The part that holds the display. */
  readonly head: HTMLElement;
  /** Where the display goes. It takes the pointer, and may be larger than the display. */
  readonly glass: HTMLElement;
  /** The part that holds the keys. */
  readonly base: HTMLElement;
  readonly keyboard: Keyboard;
  readonly size: CaseSize;
  /** The case's style sheet measures in ems. This is how many machine pixels make one. */
  readonly em: number;
  /** The machine draws the mouse's arrow itself, so the browser's is hidden over the display. */
  readonly drawsPointer?: boolean;
  /** What a visitor with a keyboard should know. */
  readonly hint?: string;
  /** It may read signals, and the picture is painted again when they change. */
  readonly tint?: Tint;
  /** Switches that belong with the page's own tools. */
  readonly tools?: readonly HTMLElement[];
}

export interface CaseMaker {
  build(send: SendKey): Case;
}
