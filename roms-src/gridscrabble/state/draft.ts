// The word that a player is putting together: where it starts, which way it runs, and its letters so far.

import { clamp } from '../../../emulator/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { COLUMNS, columnOf, type Direction, ROWS, rowOf, type Square, squareAt, step, turned } from '../rules/board.ts';
import { type Remix, remixOf } from '../rules/chain.ts';
import { lanesFor } from '../rules/computer/lanes.ts';
import { claimFault, type Fault, playFault, wordFault } from '../rules/faults.ts';
import { firstOpening, openings } from '../rules/openings.ts';
import { type Play, type Position, type Seat, tileAt } from '../rules/position.ts';

/** `remix` is what the word would do. It is there for a legal word, and for one that lacks only its ending. */
export interface Verdict {
  readonly fault?: Fault;
  readonly remix?: Remix;
}

interface Spot {
  readonly square: Square;
  readonly direction: Direction;
}

/** J9: a first word from here lies across the middle of the board. */
const MIDDLE: Spot = { square: 8 * COLUMNS + 9, direction: 'across' };

export class Draft {
  square: Square;
  direction: Direction;
  letters = '';
  readonly #position: Position;
  readonly seat: Seat;
  readonly #lexicon: Lexicon;
  /** The square just named by typing, as "E1", which one more digit may turn into E12. */
  #naming: { column: number; number: number } | undefined;
  /** The places that `snap` is stepping through. */
  #tour: Spot[] = [];

  constructor(position: Position, seat: Seat, lexicon: Lexicon) {
    this.#position = position;
    this.seat = seat;
    this.#lexicon = lexicon;
    ({ square: this.square, direction: this.direction } = firstOpening(position, seat) ?? MIDDLE);
  }

  get play(): Play {
    return { column: columnOf(this.square), row: rowOf(this.square), direction: this.direction, word: this.letters };
  }

  get fault(): Fault | undefined {
    return playFault(this.#position, this.seat, this.play, this.#lexicon);
  }

  get verdict(): Verdict {
    if (this.letters === '') return {};
    const { play, fault } = this;
    const isScored = !fault || (fault.rule === 'unknown' && this.#lexicon.begins(play.word));
    return { fault, remix: isScored ? remixOf(this.#position, this.seat, play) : undefined };
  }

  /** A good word in a bad place. */
  get isMisplaced(): boolean {
    return !wordFault(this.#position, this.seat, this.letters, this.#lexicon) && this.fault !== undefined;
  }

  spell(letters: string): void {
    this.#forget();
    this.letters = letters.slice(0, COLUMNS);
  }

  moveTo(square: Square): void {
    this.#forget();
    this.square = square;
  }

  /** It stops at the edge of the board. */
  nudge(across: number, down: number): void {
    const column = clamp(columnOf(this.square) + across, 0, COLUMNS - 1);
    this.moveTo(clamp(rowOf(this.square) + down, 0, ROWS - 1) * COLUMNS + column);
  }

  turn(): void {
    this.#forget();
    this.direction = turned(this.direction);
  }

  take({ column, row, direction, word }: Play): void {
    this.spell(word);
    this.square = row * COLUMNS + column;
    this.direction = direction;
  }

  /** A digit makes the letter before it a column, so typing E8 goes to E8. False if that names no square. */
  typeDigit(digit: number): boolean {
    const named = this.#naming ?? { column: this.letters.charCodeAt(this.letters.length - 1) - 65, number: 0 };
    const number = 10 * named.number + digit;
    const square = squareAt(named.column, number - 1);
    if (square === undefined) return false;
    if (!this.#naming) this.letters = this.letters.slice(0, -1);
    this.moveTo(square);
    this.#naming = { column: named.column, number };
    return true;
  }

  /** Moves the word to the next place where it is legal, or with no word, to the next opening. False if none. */
  snap(by: 1 | -1): boolean {
    if (this.#tour.length === 0) this.#tour = this.letters ? this.#legalSpots() : openings(this.#position, this.seat);
    const here = this.#tour.findIndex(
      ({ square, direction }) => square === this.square && direction === this.direction,
    );
    const next = this.#tour.at(here < 0 ? 0 : (here + by) % this.#tour.length);
    if (next) ({ square: this.square, direction: this.direction } = next);
    this.#naming = undefined;
    return next !== undefined;
  }

  /** Nearest first. Their order says nothing of their worth: finding the best is the game. */
  #legalSpots(): Spot[] {
    const word = this.letters;
    if (claimFault(this.#position, this.seat) ?? wordFault(this.#position, this.seat, word, this.#lexicon)) return [];
    const [column, row] = [columnOf(this.square), rowOf(this.square)];
    const distanceTo = (square: Square): number => Math.abs(columnOf(square) - column) + Math.abs(rowOf(square) - row);
    const agrees = (first: Square, direction: Direction): boolean => {
      for (let at = 0; at < word.length; at++) {
        const tile = tileAt(this.#position, step(first, direction, at));
        if (tile && tile.letter !== word[at]) return false;
      }
      return true;
    };
    return lanesFor(this.#position, this.seat, word.length, agrees)
      .filter(({ lengths }) => lengths.includes(word.length))
      .map(({ squares: [square = 0], direction }) => ({ square, direction, distance: distanceTo(square) }))
      .sort((a, b) => a.distance - b.distance);
  }

  #forget(): void {
    this.#naming = undefined;
    this.#tour = [];
  }
}
