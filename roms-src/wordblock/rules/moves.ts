// The moves of an attempt, written as text.
//
//   E    buy E
//   .    a right guess
//   x    guess X, wrongly
//   17   the next guess is at offset 17 of the text
//
// Without a number, a guess is at the block of the last one, or at the next shut block if that is open now.
// A right guess does not name its letter, so that the moves never spell the text out.

import { CheckError } from '../../../emulator/index.ts';
import { type Attempt, begin, buy, guess, letterOf, placeInSequence, statusOf } from './attempt.ts';
import { shutFrom } from './cursor.ts';

/** More than it takes to try every letter at every block of the largest puzzle. */
const LONGEST_MOVES = 40_000;

export interface Step {
  readonly kind: 'buy' | 'right' | 'wrong';
  readonly letter: string;
  /** Where it was guessed. A purchase has none. */
  readonly block?: number;
}

/** The text to add for one step. `lastBlock` is where the guess before it was, or 0. */
export function writeStep(before: Attempt, lastBlock: number, { kind, letter, block }: Step): string {
  if (kind === 'buy') return letter;
  return `${block === shutFrom(before, lastBlock) ? '' : block}${kind === 'right' ? '.' : letter.toLowerCase()}`;
}

function readStep(attempt: Attempt, lastBlock: number, written: string): Step {
  if (/^[A-Z]$/.test(written)) return { kind: 'buy', letter: written };
  const [, place, sign] = /^(\d*)([a-z.])$/.exec(written) ?? [];
  if (!sign) throw new CheckError('it has a move that is neither a purchase nor a guess');
  const block = place ? Number(place) : shutFrom(attempt, lastBlock);
  if (!attempt.shut.includes(block)) throw new CheckError('it has a guess where there is no shut block');
  const answer = letterOf(attempt.text.charAt(block)) ?? '';
  if (sign.toUpperCase() === answer) throw new CheckError('it counts a right guess as a miss');
  return sign === '.' ? { kind: 'right', letter: answer, block } : { kind: 'wrong', letter: sign.toUpperCase(), block };
}

interface Replayed {
  readonly attempt: Attempt;
  readonly steps: Step[];
  /** Which guess of a sequence each step was. It is 1 for a purchase. */
  readonly placesInSequence: number[];
}

/** Plays the moves through. The reason for refusing them never names a letter, since it is shown before play. */
export function replay(text: string, moves: string): Replayed {
  if (moves.length > LONGEST_MOVES) throw new CheckError('it has more moves than any puzzle takes');
  const steps: Step[] = [];
  const placesInSequence: number[] = [];
  let attempt = begin(text);
  let lastBlock = 0;
  for (const [written] of moves.matchAll(/\d{0,5}[^\d]|\d/g)) {
    if (statusOf(attempt) !== 'playing') throw new CheckError('it goes on after the end of the puzzle');
    const step = readStep(attempt, lastBlock, written);
    if (attempt.bought.includes(step.letter)) throw new CheckError('it uses a letter that was bought already');
    placesInSequence.push(step.block === undefined ? 1 : placeInSequence(attempt, step.block));
    attempt = step.block === undefined ? buy(attempt, step.letter) : guess(attempt, step.letter, step.block);
    lastBlock = step.block ?? lastBlock;
    steps.push(step);
  }
  return { attempt, steps, placesInSequence };
}
