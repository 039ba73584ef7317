// The variables as a person would write them, for a host to show beside the listing.

import type { Inspection, Json } from '../../../emulator/index.ts';
import { codesIn } from '../codes.ts';
import { writeCharacters, writeListing } from '../files/write-listing.ts';
import { writeDecimal } from '../numbers/decimal.ts';
import { NUMBER_SIZE, readNumber } from '../numbers/five-bytes.ts';
import {
  HEAD_SIZE,
  KIND,
  LETTER,
  LONG_NUMBER,
  NUMBER_ARRAY,
  STRING,
  STRING_ARRAY,
  sizesOf,
} from '../variable-layout.ts';
import type { Core } from './core.ts';
import { DIRECT_NUMBER } from './state.ts';

/** Elements in arrays within arrays, a level for each size. */
function nested(elements: readonly Json[], [size, ...inner]: readonly number[]): Json {
  if (size === undefined) return elements[0] ?? '';
  const each = Math.ceil(elements.length / size);
  return Array.from({ length: Math.min(size, elements.length) }, (_, at) =>
    nested(elements.slice(at * each, (at + 1) * each), inner),
  );
}

function variableAt({ memory, dialect, formats, variables }: Core, address: number): Inspection['variables'][number] {
  const { bytes } = memory;
  const kind = memory.byte(address) & KIND;
  const end = Math.min(variables.endOf(address), variables.end);
  const a = dialect.encode('a').charCodeAt(0);
  const letter = dialect.symbols[(a & KIND) | (memory.byte(address) & LETTER)] ?? '?';
  // As PRINT would show it: the bits past the eighth digit are only noise to a reader.
  const numberAt = (at: number): number => Number(writeDecimal(dialect.decimals, readNumber(bytes, at)));
  const textAt = (at: number, length: number): string => writeCharacters(formats, codesIn(bytes, at, at + length));

  if (kind === STRING) return { name: `${letter}$`, value: textAt(address + HEAD_SIZE, end - address - HEAD_SIZE) };
  if (kind === LONG_NUMBER) {
    const rest = Array.from(bytes.subarray(address + 1, end - NUMBER_SIZE), (code) => dialect.symbols[code & 127]);
    return { name: letter + rest.join(''), value: numberAt(end - NUMBER_SIZE) };
  }
  if (kind !== NUMBER_ARRAY && kind !== STRING_ARRAY) return { name: letter, value: numberAt(address + 1) };

  const sizes = sizesOf(bytes, address);
  const first = address + HEAD_SIZE + 1 + 2 * sizes.length;
  const isText = kind === STRING_ARRAY;
  const size = isText ? sizes.at(-1) || 1 : NUMBER_SIZE;
  const elements = Array.from({ length: (end - first) / size }, (_, at) =>
    isText ? textAt(first + at * size, size) : numberAt(first + at * size),
  );
  return {
    name: `${letter}${isText ? '$' : ''}(${sizes.join(',')})`,
    value: nested(elements, isText ? sizes.slice(0, -1) : sizes),
  };
}

export function lineOf({ state }: Core): number {
  return state.line === DIRECT_NUMBER ? 0 : state.line;
}

export function inspect(core: Core): Inspection {
  const lines = core.program.bytes;
  return {
    line: lineOf(core),
    variables: Array.from(core.variables, (address) => variableAt(core, address)),
    listing: () => writeListing(core.formats, { lines, variables: new Uint8Array() }),
  };
}
