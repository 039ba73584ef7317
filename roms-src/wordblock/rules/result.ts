// A player's result in a challenge. It is their moves, as moves.ts writes them, unless those are too long for a link.
// The score does not depend on which blocks were guessed, on which wrong letters were tried or on the order of the
// sequences, so a long attempt is sent as a tally, which leaves all that out:
//
//   tally1 1*120,2x*3,150/14/EQ/0/.150x2E.9
//
//   1*120,2x*3,150   120 sequences of one right guess, three of two that ended in a miss, and one of 150
//   14               the misses that were in no sequence
//   EQ               the letters bought
//   0                the blocks left shut
//   .150x2E.9        the first stretches, which are only shown: 150 right guesses, two misses, a purchase, nine right

import { CheckError } from '../../../emulator/index.ts';
import { blocksOf, letterOf, PENALTY, priceOf, REWARD, STARTING_SCORE } from './attempt.ts';
import { replay, type Step } from './moves.ts';

const LONGEST_SENT_MOVES = 200;
/** More than a row of the results has room for. */
const STRETCHES_KEPT = 20;

const HEADING = 'tally1 ';
const TALLY = /^tally1 ([\dx*,]{0,400})\/(\d{1,5})\/([A-Z]{0,26})\/(\d{1,3})\/((?:[A-Z]|[.x][1-9]\d{0,4}){0,20})$/;
const SEQUENCES = /^([1-9]\d{0,2})(x?)(?:\*([1-9]\d{0,2}))?$/;

/** A purchase, or guesses one after another that were all right or all wrong. */
export interface Stretch {
  readonly kind: Step['kind'];
  /** What was bought. */
  readonly letter?: string;
  readonly count: number;
}

/** What a result comes to. */
export interface Outcome {
  readonly score: number;
  readonly blocksShut: number;
  readonly rightGuesses: number;
  /** Only the first few, if there were many. */
  readonly stretches: readonly Stretch[];
}

function stretchesOf(steps: readonly Step[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { kind, letter } of steps) {
    const last = stretches.at(-1);
    if (kind === 'buy') stretches.push({ kind, letter, count: 1 });
    else if (last?.kind === kind) stretches[stretches.length - 1] = { kind, count: last.count + 1 };
    else stretches.push({ kind, count: 1 });
  }
  return stretches.slice(0, STRETCHES_KEPT);
}

export function tallyOf(text: string, moves: string): string {
  const { attempt, steps, placesInSequence } = replay(text, moves);
  const sequences = new Map<string, number>();
  let otherMisses = 0;
  for (const [at, { kind }] of steps.entries()) {
    const place = placesInSequence[at] ?? 1;
    const goesOn = placesInSequence[at + 1] === place + 1;
    if (kind === 'wrong' && place === 1) otherMisses++;
    else if (kind === 'wrong' || (kind === 'right' && !goesOn)) {
      const sequence = kind === 'wrong' ? `${place - 1}x` : `${place}`;
      sequences.set(sequence, (sequences.get(sequence) ?? 0) + 1);
    }
  }
  const counted = Array.from(sequences, ([sequence, times]) => (times > 1 ? `${sequence}*${times}` : sequence));
  const story = stretchesOf(steps).map(({ kind, letter, count }) => letter ?? (kind === 'right' ? '.' : 'x') + count);
  return HEADING + [counted.join(','), otherMisses, attempt.bought, attempt.shut.length, story.join('')].join('/');
}

/** The form in which moves are sent. A tally stays as it is. */
export function resultToSend(text: string, moves: string): string {
  return moves.length <= LONGEST_SENT_MOVES || moves.startsWith(HEADING) ? moves : tallyOf(text, moves);
}

function unreadable(): never {
  throw new CheckError('its count of moves cannot be read');
}

function readStretch(written: string): Stretch {
  if (written.length === 1) return { kind: 'buy', letter: written, count: 1 };
  return { kind: written.startsWith('.') ? 'right' : 'wrong', count: Number(written.slice(1)) };
}

function readTally(text: string, tally: string): Outcome {
  const [, sequences = '', otherMisses, bought = '', shut, story = ''] = TALLY.exec(tally) ?? unreadable();
  if (new Set(bought).size < bought.length) throw new CheckError('it uses a letter that was bought already');
  let misses = Number(otherMisses);
  let rightGuesses = 0;
  let score = [...bought].reduce((left, letter) => left - priceOf(letter), STARTING_SCORE - PENALTY * misses);
  for (const written of sequences ? sequences.split(',') : []) {
    const [, digits, miss, count = 1] = SEQUENCES.exec(written) ?? unreadable();
    const [length, times] = [Number(digits), Number(count)];
    score += times * ((REWARD * length * (length + 1)) / 2 - (miss ? PENALTY * (length + 1) : 0));
    rightGuesses += times * length;
    if (miss) misses += times;
  }

  const blocksShut = Number(shut);
  const blocks = blocksOf(text);
  const boughtBlocks = blocks.filter((at) => bought.includes(letterOf(text.charAt(at)) ?? '')).length;
  const openedByBuying = blocks.length - blocksShut - rightGuesses;
  // A purchase that fails the puzzle opens nothing. After any other, no block of its letter is shut.
  const isShutPossible = score < 0 ? blocksShut > 0 : blocksShut <= blocks.length - boughtBlocks;
  if (openedByBuying < 0 || openedByBuying > boughtBlocks || !isShutPossible)
    throw new CheckError('its moves do not add up to the blocks of the puzzle');

  const stretches = (story.match(/\D\d*/g) ?? []).map(readStretch);
  const shown = (kind: Step['kind']): number =>
    stretches.reduce((sum, each) => sum + (each.kind === kind ? each.count : 0), 0);
  if (shown('right') > rightGuesses || shown('wrong') > misses || !bought.startsWith(story.replace(/[^A-Z]/g, '')))
    throw new CheckError('it shows moves that it does not count');
  return { score, blocksShut, rightGuesses, stretches };
}

/** Scores a result in either form, or refuses it with a reason that names no letter. */
export function outcomeOf(text: string, result: string): Outcome {
  if (result.startsWith(HEADING)) return readTally(text, result);
  const { attempt, steps } = replay(text, result);
  const rightGuesses = steps.filter(({ kind }) => kind === 'right').length;
  return { score: attempt.score, blocksShut: attempt.shut.length, rightGuesses, stretches: stretchesOf(steps) };
}
