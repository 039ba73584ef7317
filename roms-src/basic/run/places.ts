// Works out where in memory an element of an array or a part of a string lies.

import { BAD_SUBSCRIPT, fail, whole } from '../report.ts';
import { HEAD_SIZE, KIND, STRING } from '../variable-layout.ts';
import type { Memory } from './memory.ts';

/** A compiled subscript. One that is not a range has a `from` and no `to`. */
export interface Bounds {
  readonly isRange: boolean;
  readonly from?: () => number;
  readonly to?: () => number;
}

/** Characters in memory, or within a string. */
export interface Stretch {
  readonly start: number;
  readonly length: number;
}

/** A slice that starts after its end is empty, wherever it lies. */
export function slice({ start, length }: Stretch, { isRange, from, to }: Bounds): Stretch {
  const first = from ? whole(from()) : 1;
  const last = isRange ? (to ? whole(to()) : length) : first;
  if (first > last) return { start, length: 0 };
  return first < 1 || last > length ? fail(BAD_SUBSCRIPT) : { start: start + first - 1, length: last - first + 1 };
}

/** The count of elements, or of strings, before the one that the first `count` subscripts pick. */
function indexIn(memory: Memory, array: number, subscripts: readonly Bounds[], count: number): number {
  let index = 0;
  for (let dimension = 0; dimension < count; dimension++) {
    const bounds = subscripts[dimension];
    const size = memory.word(array + HEAD_SIZE + 1 + 2 * dimension);
    const subscript = bounds?.from && !bounds.isRange ? whole(bounds.from()) : 0;
    if (subscript < 1 || subscript > size) fail(BAD_SUBSCRIPT);
    index = index * size + subscript - 1;
  }
  return index;
}

export function elementOf(memory: Memory, array: number, subscripts: readonly Bounds[], elementSize: number): number {
  const count = memory.byte(array + HEAD_SIZE);
  if (count !== subscripts.length) fail(BAD_SUBSCRIPT);
  return array + HEAD_SIZE + 1 + 2 * count + elementSize * indexIn(memory, array, subscripts, count);
}

export function isPlainString(memory: Memory, variable: number): boolean {
  return (memory.byte(variable) & KIND) === STRING;
}

/** An array of characters is strings as long as its last dimension. One more subscript slices the string. */
export function stretchOf(memory: Memory, variable: number, subscripts: readonly Bounds[]): Stretch {
  let picking = 0;
  let stretch = { start: variable + HEAD_SIZE, length: memory.word(variable + 1) };
  if (!isPlainString(memory, variable)) {
    picking = memory.byte(variable + HEAD_SIZE) - 1;
    const lastSize = variable + HEAD_SIZE + 1 + 2 * picking;
    const length = memory.word(lastSize);
    stretch = { start: lastSize + 2 + length * indexIn(memory, variable, subscripts, picking), length };
  }
  if (subscripts.length > picking + 1) fail(BAD_SUBSCRIPT);
  const bounds = subscripts[picking];
  return bounds ? slice(stretch, bounds) : stretch;
}
