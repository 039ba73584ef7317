// A report is how a BASIC program stops: with a code, such as 2 for a variable that is not found, and a line number.

export const OK = '0';
export const NEXT_WITHOUT_FOR = '1';
export const NOT_FOUND = '2';
export const BAD_SUBSCRIPT = '3';
export const OUT_OF_MEMORY = '4';
export const OUT_OF_SCREEN = '5';
export const TOO_BIG = '6';
export const RETURN_WITHOUT_GOSUB = '7';
export const STOPPED = '9';
export const BAD_ARGUMENT = 'A';
export const OUT_OF_RANGE = 'B';
export const NONSENSE = 'C';
export const BAD_FILE_NAME = 'F';

// The real machines have no report for these two, so Inkey shows them in words.
export const MACHINE_CODE = 'machine code';
export const NO_SUCH_FILE = 'no such file';

/** Not a report at all: NEW has emptied the machine, which goes back to its prompt. */
export const RESTARTED = 'restarted';

export class Report extends Error {
  readonly code: string;

  constructor(code: string) {
    super(`Report ${code}`);
    this.code = code;
  }
}

export function fail(code: string): never {
  throw new Report(code);
}

/** An argument that has to be a whole number. It is rounded, and is report B if it is negative or above `most`. */
export function whole(value: number, most = 0xffff): number {
  const rounded = Math.floor(value + 0.5);
  return rounded >= 0 && rounded <= most ? rounded : fail(OUT_OF_RANGE);
}

/** A row, a column or a coordinate, whose sign both machines ignore. */
export function unsigned(value: number, most: number): number {
  return whole(Math.abs(value), most);
}

/** What POKE and OUT make of a value: from -255 to 255, with 256 added if it is negative. */
export function toByte(value: number): number {
  return (whole(value + 255, 510) - 255) & 255;
}
