// Looks for the best word, as one style of player sees it. The most promising lanes are tried first, and
// the search pauses and stops by work done, never by time, so that a tape replays the same anywhere.

import { avalanche } from '../../../../emulator/index.ts';
import { type Lexicon, ROOT } from '../../../lexicon/index.ts';
import { alongBonus, captureOf } from '../attacks.ts';
import { type Square, startAt } from '../board.ts';
import { baseOf, faceValue, letterBonusAt, multiplierOf, sum } from '../points.ts';
import { letterLimit, type Play, type Position, playerAt, type Seat } from '../position.ts';
import { type Lane, lanesFor } from './lanes.ts';

export interface Style {
  readonly commonOnly: boolean;
  readonly longest: number;
  /** Whether the points that others lose count as gains. */
  readonly attacks: boolean;
  /** Up to this many imaginary points are added to each lane and word, for variety or for weakness. */
  readonly whim: number;
  /** Once a word is found, the search ends after this many pauses. */
  readonly patience: number;
}

export interface Question {
  readonly position: Position;
  readonly seat: Seat;
  readonly lexicon: Lexicon;
  /** Settles every whim. */
  readonly salt: number;
}

export interface Found {
  readonly play: Play;
  readonly worth: number;
}

/** Each yield is a pause for one frame. */
export type Thinking<Result> = Generator<undefined, Result, unknown>;

/** Work is counted in trie nodes visited. */
const WORK_A_FRAME = 60_000;
const WORK_A_SLOT = 60;
/** With nothing found, the search still gives up here. */
const MOST_PAUSES = 20;
/** What an empty square's letter is worth in a well-chosen word. */
const GOOD_LETTER = 2.5;
/** The odd D or G, on blue, and then rounding. */
const MOST_ROUNDING = 2;

const CAPITAL_A = 65;
const FACE_VALUES = Float64Array.from({ length: 26 }, (_, letter) =>
  faceValue(String.fromCharCode(CAPITAL_A + letter)),
);

/** A word in a slot is worth its base times `multiplier`, plus `extra`. */
interface Slot {
  readonly multiplier: number;
  readonly extra: number;
}

interface Prospect {
  readonly lane: Lane;
  /** By length. */
  readonly slots: readonly (Slot | undefined)[];
  readonly promise: number;
}

function whimFor(thing: number, { salt }: Question, { whim }: Style): number {
  return ((avalanche(thing ^ salt) & 0xffff) / 0x10000) * whim;
}

/** A rival's loss counts in full against the leader, and less against those who trail. */
function weightOfLoss({ players }: Position, seat: Seat, victim: Seat): number {
  const rivals = players.filter((_, other) => other !== seat);
  return rivals.every((rival) => rival.score <= (players[victim]?.score ?? 0)) ? 1 : 1 / rivals.length;
}

function appraise(lane: Lane, question: Question, style: Style): Prospect {
  const { position, seat } = question;
  const slots = new Array<Slot | undefined>(lane.squares.length + 1).fill(undefined);
  let promise = 0;
  for (const length of lane.lengths) {
    const squares = lane.squares.slice(0, length);
    const capture = captureOf(position, seat, squares, lane.direction);
    const harm = sum(capture.attacks.map(({ victim, cost }) => cost * weightOfLoss(position, seat, victim)));
    const slot = { multiplier: multiplierOf(squares), extra: alongBonus(capture) + (style.attacks ? harm : 0) };
    slots[length] = slot;
    const base = sum(squares.map((square) => likelyValue(position, square) * letterBonusAt(square)));
    promise = Math.max(promise, base * slot.multiplier + slot.extra);
  }
  const identity = 2 * (lane.squares[0] as Square) + (lane.direction === 'down' ? 1 : 0);
  return { lane, slots, promise: promise + whimFor(identity, question, style) };
}

function likelyValue(position: Position, square: Square): number {
  const tile = position.tiles[square];
  return tile ? faceValue(tile.letter) : GOOD_LETTER;
}

/** Walks the trie down one lane, looking for a word that beats `best`. */
function explore(
  { lane, slots }: Prospect,
  best: Found | undefined,
  question: Question,
  style: Style,
): { best: Found | undefined; work: number } {
  const { position, lexicon } = question;
  const { squares, direction } = lane;
  const bonuses = squares.map(letterBonusAt);
  const allowed = squares.map((square) => {
    const tile = position.tiles[square];
    return tile ? 1 << (tile.letter.charCodeAt(0) - CAPITAL_A) : -1;
  });
  const spelling = squares.map(() => 0);
  const result = { best, work: 0 };

  function consider(node: number, length: number, roughBase: number, { multiplier, extra }: Slot): void {
    const toBeat = result.best?.worth ?? 0;
    const besides = extra + whimFor(node, question, style);
    if ((roughBase + MOST_ROUNDING) * multiplier + besides <= toBeat || lexicon.endsCoarseWord(node)) return;
    const word = String.fromCharCode(...spelling.slice(0, length));
    const worth = baseOf(word, squares.slice(0, length)) * multiplier + besides;
    if (worth <= toBeat || position.words.some((played) => played.word === word)) return;
    result.best = { play: { ...startAt(squares[0] as Square, direction), word }, worth };
  }

  function walk(node: number, length: number, roughBase: number): void {
    const slot = slots[length + 1];
    for (let letters = lexicon.nextLetters(node) & (allowed[length] as number); letters !== 0; ) {
      const letter = 31 - Math.clz32(letters);
      letters ^= 1 << letter;
      const child = lexicon.child(node, letter);
      const base = roughBase + (FACE_VALUES[letter] as number) * (bonuses[length] as number);
      spelling[length] = CAPITAL_A + letter;
      result.work++;
      if (slot && (style.commonOnly ? lexicon.endsCommonWord(child) : lexicon.endsWord(child))) {
        consider(child, length + 1, base, slot);
      }
      if (length + 1 < squares.length) walk(child, length + 1, base);
    }
  }

  walk(ROOT, 0, 0);
  return result;
}

export function* findWord(question: Question, style: Style): Thinking<Found | undefined> {
  const { position, seat } = question;
  const longest = Math.min(style.longest, letterLimit(playerAt(position, seat).charges));
  let work = 0;
  let pauses = 0;
  function* spend(amount: number): Thinking<void> {
    work += amount;
    if (work < WORK_A_FRAME) return;
    work = 0;
    pauses++;
    yield;
  }

  const prospects: Prospect[] = [];
  for (const lane of lanesFor(position, seat, longest)) {
    prospects.push(appraise(lane, question, style));
    yield* spend(lane.lengths.length * WORK_A_SLOT);
  }
  prospects.sort((a, b) => b.promise - a.promise);

  const outOfPatience = Math.min(pauses + style.patience, MOST_PAUSES);
  let best: Found | undefined;
  for (const prospect of prospects) {
    if (pauses >= (best ? outOfPatience : MOST_PAUSES)) break;
    const explored = explore(prospect, best, question, style);
    best = explored.best;
    yield* spend(explored.work);
  }
  return best;
}
