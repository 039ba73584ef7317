// Where the 26 letters lie at the foot: one row for a mouse, and two rows of large keys for a finger.

import { type Box, box, contains, type Point } from '../../../../emulator/index.ts';
import { ALPHABET } from '../../rules/attempt.ts';
import { characterAt } from '../../rules/layout.ts';
import type { OpenPuzzle } from '../../state/open-puzzle.ts';

export interface LetterRow {
  /** The whole strip, from one side of the screen to the other. */
  readonly strip: Box;
  readonly keys: readonly { readonly letter: string; readonly box: Box }[];
}

function letterRow(top: number, columns: number, width: number, height: number): LetterRow {
  const left = (512 - columns * width) >> 1;
  const keys = [...ALPHABET].map((letter, index) => ({
    letter,
    box: box(left + (index % columns) * width, top + Math.floor(index / columns) * height, width, height),
  }));
  return { strip: box(0, top, 512, (ALPHABET.length / columns) * height), keys };
}

const MOUSE_ROW = letterRow(256, 26, 19, 26);
const FINGER_ROWS = letterRow(254, 13, 39, 33);

export function letterRowFor(finger: boolean): LetterRow {
  return finger ? FINGER_ROWS : MOUSE_ROW;
}

/** What lies under a dragged letter: the row, a shut block, or nothing. */
export function dropTarget({ layout, attempt }: OpenPuzzle, finger: boolean, at: Point): 'row' | number | undefined {
  if (contains(letterRowFor(finger).strip, at)) return 'row';
  const block = characterAt(layout, at.x, at.y);
  return block !== undefined && attempt.shut.includes(block) ? block : undefined;
}
