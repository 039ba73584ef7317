// The variables as a person would write them, for a host to show beside the listing.

import type { Inspection, Json } from '../../../emulator/index.ts';
import { bytesOf, codesIn } from '../codes.ts';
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

/** The ZX81 shows only a report's code. */
const ZX81_REPORTS: Readonly<Record<string, string>> = {
  0: 'the program has ended',
  1: 'NEXT has no FOR',
  2: 'a variable has not been given a value',
  3: 'a subscript is out of range',
  4: 'the memory is full',
  5: 'the screen is full, and CONT goes on',
  6: 'a number is too big',
  7: 'RETURN has no GOSUB',
  9: 'the program reached STOP',
  A: 'a function cannot take that argument',
  B: 'a whole number is out of range',
  C: 'the text is not a valid expression',
  D: 'the program was interrupted',
  F: 'the program has no name',
};
/** The reports for the end of the program, for STOP and for BREAK. */
const HARMLESS = ['0', '9', 'D', 'H', 'L'];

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

function stopOf(core: Core): Inspection['stop'] {
  const { report } = core.state;
  const [, code, isBare] = /^(\w)(?: |(\/))/.exec(report) ?? [];
  // One of Inkey's own messages has no code, and names the line itself.
  if (code === undefined) return { reason: report, isFault: true };
  const explained = isBare ? `${report}: ${ZX81_REPORTS[code]}` : report;
  return { reason: `Stopped at line ${lineOf(core)}. ${explained}.`, isFault: !HARMLESS.includes(code) };
}

export function inspect(core: Core): Inspection {
  const lines = core.program.bytes;
  const typed = [...core.state.typed];
  const listingOf = (bytes: Uint8Array): string =>
    writeListing(core.formats, { lines: bytes, variables: new Uint8Array() });
  return {
    line: lineOf(core),
    variables: Array.from(core.variables, (address) => variableAt(core, address)),
    stop: core.state.status === 'stopped' ? stopOf(core) : undefined,
    listing: () => listingOf(lines),
    typedLines: (skip) => typed.slice(skip).map((line) => listingOf(bytesOf(line)).trimEnd()),
  };
}
