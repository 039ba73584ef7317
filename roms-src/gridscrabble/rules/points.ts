// What letters and words are worth.

import { bonusAt, type Square } from './board.ts';

export const LETTER_VALUES: readonly (readonly [letters: string, value: number])[] = [
  ['AEILNORSTU', 1],
  ['DG', 1.5],
  ['BCMP', 2],
  ['FHKVWY', 3],
  ['JX', 4],
  ['QZ', 5],
];

const VALUE_OF = new Map(LETTER_VALUES.flatMap(([letters, value]) => [...letters].map((letter) => [letter, value])));

export function faceValue(letter: string): number {
  return VALUE_OF.get(letter) ?? 0;
}

/** Each letter's value, in a run where an odd D or G out, the last of them, is worth 2. */
export function valuesOf(letters: string): number[] {
  const values = [...letters].map(faceValue);
  if (values.filter((value) => value === 1.5).length % 2 === 1) values[values.lastIndexOf(1.5)] = 2;
  return values;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function letterBonusAt(square: Square): number {
  return bonusAt(square)?.letter ?? 1;
}

export function baseOf(word: string, squares: readonly Square[]): number {
  const values = valuesOf(word);
  return Math.ceil(sum(squares.map((square, at) => (values[at] ?? 0) * letterBonusAt(square))));
}

export function multiplierOf(squares: readonly Square[]): number {
  return 1 + sum(squares.map((square) => bonusAt(square)?.word ?? 0));
}
