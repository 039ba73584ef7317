// Playing a puzzle by mouse, by finger and by keyboard.

import { type Action, type Key, type Point, type Program, typedLetter } from '../../../emulator/index.ts';
import type { Mac } from '../../../emulator/mac/index.ts';
import { cursorAfter, nearestBlock } from '../rules/cursor.ts';
import type { Drag, OpenPuzzle } from '../state/open-puzzle.ts';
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
export function* dragLetter(mac: Mac, openPuzzle: OpenPuzzle, letter: string, from: Point): Program {
  const drag: Drag = { letter, at: from };
  openPuzzle.select(undefined);
  openPuzzle.drag = drag;
  const follow = (to: Point): void => {
    drag.at = to;
  };
  const end = yield* mac.withCursor('plus', mac.track(follow, { escapes: openPuzzle.flags.carefulGuesses }));
  openPuzzle.drag = undefined;
  const target = end && dropTarget(openPuzzle, false, end);
  if (target === 'row') openPuzzle.buy(letter);
  else if (target !== undefined) openPuzzle.guess(letter, target);
  else openPuzzle.news = 'Nothing guessed, and nothing lost.';
}

/** A tap on a letter only selects it. Dragging it to a block still guesses. */
export function* touchLetter(mac: Mac, openPuzzle: OpenPuzzle, letter: string, from: Point): Program {
  openPuzzle.select(letter);
  const escapes = openPuzzle.flags.carefulGuesses;
  const follow = (at: Point): void => {
    if (openPuzzle.drag || from.y - at.y >= FINGER_TRAVEL) openPuzzle.drag = { letter, at };
  };
  const end = yield* mac.track(follow, { escapes });
  if (escapes && !end) openPuzzle.select(undefined);
  const target = end && openPuzzle.drag && dropTarget(openPuzzle, true, end);
  openPuzzle.drag = undefined;
  if (typeof target === 'number') openPuzzle.guess(letter, target);
}

/** A press among the blocks moves the cursor. A finger gets the nearest block, and may slide to another. */
export function* pointAtBlock(mac: Mac, openPuzzle: OpenPuzzle, at: Point): Program {
  if (!mac.finger) {
    const target = dropTarget(openPuzzle, false, at);
    return openPuzzle.point(target === 'row' ? undefined : target);
  }
  const follow = (to: Point): void => {
    const target = dropTarget(openPuzzle, true, to);
    openPuzzle.point(
      typeof target === 'number' ? target : nearestBlock(openPuzzle.layout, openPuzzle.attempt.shut, to),
    );
  };
  follow(at);
  yield* mac.track(follow);
}

export function pressKey(openPuzzle: OpenPuzzle, key: Key, repeat: boolean): void {
  const letter = typedLetter(key);
  const { selected, cursor } = openPuzzle;
  if (key === 'Enter' || key === 'Space') {
    // A held key must not spend the score over and over.
    if (repeat) return;
    // One press too many leaves the news of the move on the screen.
    if (openPuzzle.flags.carefulGuesses && typeof openPuzzle.news === 'object' && selected === undefined) return;
    if (selected === undefined) openPuzzle.refuse('Choose a letter first.');
    else if (key === 'Enter') openPuzzle.guess(selected, cursor);
    else openPuzzle.buy(selected);
  } else if (letter || key === 'Escape' || key === 'Backspace') {
    if (!repeat) openPuzzle.select(letter);
  } else openPuzzle.point(cursorAfter(key, cursor, openPuzzle.attempt, openPuzzle.layout));
}
