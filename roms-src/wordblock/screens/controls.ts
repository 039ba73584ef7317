// Playing a puzzle by mouse, by finger and by keyboard.

import { type Action, type Key, type Point, type Program, typedLetter } from '../../../emulator/index.ts';
import type { Mac } from '../../../emulator/mac/index.ts';
import { cursorAfter, nearestBlock } from '../rules/cursor.ts';
import type { Drag, Sitting } from '../state/open-puzzle.ts';
import { dropTarget } from './view/letter-row.ts';

/** A finger must carry a letter this far before it counts as dragged, so that a clumsy tap guesses nothing. */
const FINGER_TRAVEL = 30;

export const ACTIONS: readonly Action[] = [
  { label: 'Previous', key: 'Left' },
  { label: 'Next', key: 'Right' },
  { label: 'Buy', key: 'Space' },
  { label: 'Guess', key: 'Enter' },
];

/** A press on a letter. Released along the row, it buys; on a block, it guesses; anywhere else, it costs nothing. */
export function* dragLetter(mac: Mac, sitting: Sitting, letter: string, from: Point): Program {
  const drag: Drag = { letter, at: from };
  sitting.select(undefined);
  sitting.drag = drag;
  const follow = (to: Point): void => {
    drag.at = to;
  };
  const end = yield* mac.withCursor('plus', mac.track(follow));
  sitting.drag = undefined;
  const target = end && dropTarget(sitting, false, end);
  if (target === 'row') sitting.buy(letter);
  else if (target !== undefined) sitting.guess(letter, target);
  else sitting.news = 'Nothing guessed, and nothing lost.';
}

/** A tap on a letter only selects it. Dragging it to a block still guesses. */
export function* touchLetter(mac: Mac, sitting: Sitting, letter: string, from: Point): Program {
  sitting.select(letter);
  const end = yield* mac.track((at) => {
    if (sitting.drag || from.y - at.y >= FINGER_TRAVEL) sitting.drag = { letter, at };
  });
  const target = end && sitting.drag && dropTarget(sitting, true, end);
  sitting.drag = undefined;
  if (typeof target === 'number') sitting.guess(letter, target);
}

/** A press among the blocks moves the cursor. A finger gets the nearest block, and may slide to another. */
export function* pointAtBlock(mac: Mac, sitting: Sitting, at: Point): Program {
  if (!mac.finger) {
    const target = dropTarget(sitting, false, at);
    return sitting.point(target === 'row' ? undefined : target);
  }
  const follow = (to: Point): void => {
    const target = dropTarget(sitting, true, to);
    sitting.point(typeof target === 'number' ? target : nearestBlock(sitting.layout, sitting.attempt.shut, to));
  };
  follow(at);
  yield* mac.track(follow);
}

export function pressKey(sitting: Sitting, key: Key, repeat: boolean): void {
  const letter = typedLetter(key);
  const { selected, cursor } = sitting;
  if (key === 'Enter' || key === 'Space') {
    // A held key must not spend the score over and over.
    if (repeat) return;
    if (selected === undefined) sitting.refuse('Choose a letter first.');
    else if (key === 'Enter') sitting.guess(selected, cursor);
    else sitting.buy(selected);
  } else if (letter || key === 'Escape' || key === 'Backspace') {
    if (!repeat) sitting.select(letter);
  } else sitting.point(cursorAfter(key, cursor, sitting.attempt, sitting.layout));
}
