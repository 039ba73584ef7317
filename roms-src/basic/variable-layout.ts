// How variables lie in memory, one after another. The top three bits of a variable's first byte give its kind, and
// the other five its letter.

import { type Codes, char, word, wordIn } from './codes.ts';
import type { Dialect } from './dialect.ts';
import { NUMBER_SIZE } from './numbers/five-bytes.ts';

/** Then a length, and the text. */
export const STRING = 64;
export const NUMBER = 96;
/** Then a length, the count of dimensions, a word for each, and the elements. */
export const NUMBER_ARRAY = 128;
export const STRING_ARRAY = 192;
/** The rest of the name follows, with 128 added to its last character. */
export const LONG_NUMBER = 160;
/** A FOR loop's variable: its value, limit and step, and where the loop starts. */
export const COUNTER = 224;

export const KIND = 0b1110_0000;
export const LETTER = 0b0001_1111;
export const END_OF_VARIABLES = 128;
/** The first byte and the length. */
export const HEAD_SIZE = 3;

/** The bytes that a variable of some kind starts with. */
export function headOf(name: Codes, kind: number): Codes {
  const letter = name.charCodeAt(0) & LETTER;
  if (name.length === 1) return char(kind | letter);
  return char(LONG_NUMBER | letter) + name.slice(1, -1) + char(name.charCodeAt(name.length - 1) | 128);
}

export function arrayOf(name: Codes, kind: number, sizes: readonly number[], elements: Codes): Codes {
  const body = char(sizes.length) + sizes.map(word).join('') + elements;
  return headOf(name, kind) + word(body.length) + body;
}

export function sizesOf(bytes: Uint8Array, array: number): number[] {
  return Array.from({ length: bytes[array + HEAD_SIZE] ?? 0 }, (_, at) =>
    wordIn(bytes, array + HEAD_SIZE + 1 + 2 * at),
  );
}

/** The address after the variable that starts at `at`. */
export function endOfVariable({ layout }: Dialect, bytes: Uint8Array, at: number): number {
  const kind = (bytes[at] ?? 0) & KIND;
  if (kind === NUMBER) return at + 1 + NUMBER_SIZE;
  if (kind === COUNTER) return at + 1 + 3 * NUMBER_SIZE + layout.placeSize;
  if (kind !== LONG_NUMBER) return at + HEAD_SIZE + wordIn(bytes, at + 1);
  let last = at + 1;
  while ((bytes[last] ?? 128) < 128) last++;
  return last + 1 + NUMBER_SIZE;
}
