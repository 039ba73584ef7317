// What taking a run of squares does to the other players. The word's own letters play no part in it.

import { bonusAt, type Direction, type Square, turned } from './board.ts';
import { letterBonusAt, sum, valuesOf } from './points.ts';
import { isEntering, type PlayedWord, type Position, type Seat, wordThrough } from './position.ts';

export interface Attack {
  readonly kind: 'along' | 'cut';
  readonly victim: Seat;
  /** The word that is swallowed or cut. */
  readonly word: PlayedWord;
  readonly squares: readonly Square[];
  readonly cost: number;
  /** How far the word's multiplier falls. */
  readonly fall: number;
}

export interface Capture {
  readonly swallowed: readonly PlayedWord[];
  /** An entering player's first square, where it stays with its owner. */
  readonly spared: Square | undefined;
  readonly attacks: readonly Attack[];
}

const lettersOn = (position: Position, squares: readonly Square[]): string =>
  squares.map((square) => position.tiles[square]?.letter).join('');

function attackAlong(position: Position, word: PlayedWord): Attack[] {
  const squares = word.squares.filter((square) => position.tiles[square]?.owner === word.seat);
  const cost = sum(valuesOf(lettersOn(position, squares))) + squares.length;
  return squares.length === 0 ? [] : [{ kind: 'along', victim: word.seat, word, squares, cost, fall: 0 }];
}

function cut(position: Position, square: Square, word: PlayedWord): Attack {
  const value = sum(valuesOf(lettersOn(position, [square])));
  const fall = bonusAt(square)?.word ?? 0;
  const cost =
    fall === 0 ? (letterBonusAt(square) + 1) * value : word.base * fall + 2 * value * (word.multiplier - fall);
  return { kind: 'cut', victim: word.seat, word, squares: [square], cost, fall };
}

export function captureOf(position: Position, seat: Seat, squares: readonly Square[], direction: Direction): Capture {
  const swallowed: PlayedWord[] = [];
  const attacks: Attack[] = [];
  let spared: Square | undefined;
  for (const square of squares) {
    const owner = position.tiles[square]?.owner;
    if (owner === undefined) continue;
    const under = wordThrough(position, square, direction);
    if (under && !swallowed.includes(under)) {
      swallowed.push(under);
      if (under.seat !== seat) attacks.push(...attackAlong(position, under));
    }
    // A tile belongs to the player of one of its two words, so if not the swallowed one's, the crossed one's.
    const crossed = wordThrough(position, square, turned(direction));
    if (!crossed || owner === seat || owner === under?.seat) continue;
    if (square === squares[0] && !under && isEntering(position, seat)) spared = square;
    else attacks.push(cut(position, square, crossed));
  }
  return { swallowed, spared, attacks };
}

/** The point that an attacker earns, once, for attacking along. */
export function alongBonus({ attacks }: Capture): number {
  return attacks.some((attack) => attack.kind === 'along') ? 1 : 0;
}

/** What each victim loses in all. */
export function lossesOf(attacks: readonly Attack[]): Map<Seat, number> {
  const losses = new Map<Seat, number>();
  for (const { victim, cost } of attacks) losses.set(victim, (losses.get(victim) ?? 0) + cost);
  return losses;
}
