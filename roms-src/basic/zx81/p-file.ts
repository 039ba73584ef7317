// A .P file is the ZX81's memory from the system variable VERSN to the end of the variables, often with junk after
// it. A .P81 is the same with the program's name first.

import { InputError } from '../../../emulator/index.ts';
import { wordIn } from '../codes.ts';
import type { MachineFile, SavedProgram } from '../files/formats.ts';
import { linesIn } from '../syntax/lines.ts';
import { END_OF_VARIABLES } from '../variable-layout.ts';
import { NEWLINE, PROGRAM, SLOW, SYSTEM, ZX81 } from './dialect.ts';

const { VERSN, D_FILE, VARS, E_LINE, NXTLIN } = SYSTEM;
const LONGEST_NAME = 127;
const ROW_SIZE = 33;
const DISPLAY_SIZE = 1 + 24 * ROW_SIZE;

const offsetAt = (image: Uint8Array, variable: number): number => wordIn(image, variable - VERSN) - VERSN;

function startsAsImage(image: Uint8Array): boolean {
  const [display = 0, variables = 0, end = 0] = [D_FILE, VARS, E_LINE].map((each) => offsetAt(image, each));
  const isInOrder =
    display >= PROGRAM - VERSN &&
    variables - display > 24 &&
    variables - display <= 2 * DISPLAY_SIZE &&
    end > variables;
  // UTF-16 text has a zero in every other byte, which puts these addresses below the program or far apart.
  return isInOrder && (image[0] ?? 255) <= 1;
}

function imageIn(bytes: Uint8Array): Uint8Array | undefined {
  const afterName = bytes.subarray(0, LONGEST_NAME).findIndex((byte) => byte >= 128) + 1;
  return [bytes, bytes.subarray(afterName)].find(startsAsImage);
}

/** The memory of a machine that has just been given this program, with an empty screen. */
export function imageOf({ lines, variables, start, original }: SavedProgram): Uint8Array {
  if (original) return original;
  const display = PROGRAM + lines.length;
  const end = display + DISPLAY_SIZE + variables.length + 1;
  const image = new Uint8Array(end - VERSN);
  const put = (address: number, ...bytes: number[]): void => image.set(bytes, address - VERSN);
  const putWord = (address: number, value: number): void => put(address, value & 255, value >> 8);

  image.set(lines, PROGRAM - VERSN);
  for (let at = 0; at < DISPLAY_SIZE; at += ROW_SIZE) put(display + at, NEWLINE);
  image.set(variables, display + DISPLAY_SIZE - VERSN);
  put(end - 1, END_OF_VARIABLES);

  const first = start === undefined ? undefined : linesIn(lines).find(({ number }) => number >= start);
  putWord(NXTLIN, first ? PROGRAM + first.start : display);
  putWord(D_FILE, display);
  putWord(SYSTEM.DF_CC, display + 1);
  putWord(VARS, display + DISPLAY_SIZE);
  putWord(E_LINE, end);
  // A real machine finishes the LOAD command that it finds here, and then works in the space after it.
  putWord(SYSTEM.CH_ADD, end + 4);
  putWord(SYSTEM.STKBOT, end + 5);
  putWord(SYSTEM.STKEND, end + 5);
  putWord(SYSTEM.MEM, SYSTEM.MEMBOT);
  putWord(SYSTEM.LAST_K, 0xffff);
  putWord(SYSTEM.FRAMES, 0xffff);
  put(SYSTEM.DF_SZ, 2);
  put(SYSTEM.MARGIN, 55);
  put(SYSTEM.PR_CC, 0x80 | (SYSTEM.PRBUFF & 255));
  put(SYSTEM.S_POSN, 33, 24);
  put(SYSTEM.CDFLAG, SLOW);
  put(SYSTEM.PRBUFF + 32, NEWLINE);
  return image;
}

export const P_FILE: MachineFile = {
  extension: '.p',
  recognises: (bytes) => imageIn(bytes) !== undefined,
  write: imageOf,
  read(bytes) {
    const image = imageIn(bytes) ?? bytes;
    const [display = 0, variables = 0, end = 0, next = 0] = [D_FILE, VARS, E_LINE, NXTLIN].map((each) =>
      offsetAt(image, each),
    );
    if (image.length < end) throw new InputError(`this .P file is cut off: it has ${image.length} of its ${end} bytes`);
    const lines = image.slice(PROGRAM - VERSN, display);
    if (lines.length + end - variables > ZX81.room + DISPLAY_SIZE)
      throw new InputError('this program needs more than 16K');
    return {
      lines,
      variables: image.slice(variables, end - 1),
      start: linesIn(lines).find(({ start }) => PROGRAM - VERSN + start === next)?.number,
      original: image.slice(0, end),
    };
  },
};
