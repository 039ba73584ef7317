// A .TAP file is a Spectrum's cassette. It is a row of blocks: a length, a flag, the bytes and a checksum. A file on
// the cassette is two blocks, a header and its data.

import { InputError, plural } from '../../../emulator/index.ts';
import { bytesOf, type Codes, char, codesIn, word, wordIn } from '../codes.ts';
import type { MachineFile, SavedProgram } from '../files/formats.ts';
import { SPECTRUM } from './dialect.ts';

export const PROGRAM_FILE = 0;
export const NUMBERS_FILE = 1;
export const CHARACTERS_FILE = 2;
export const BYTES_FILE = 3;

export const NAME_LENGTH = 10;
/** A starting line from here up means that there is none. */
export const NO_START = 0x8000;
const HEADER_FLAG = 0;
const DATA_FLAG = 255;
const HEADER_BLOCK_SIZE = 19;

export interface TapeFile {
  readonly type: number;
  /** Padded with spaces. */
  readonly name: Codes;
  readonly data: Uint8Array;
  /** A program's starting line, the address of bytes, or an array's name in its high byte. */
  readonly first: number;
  /** The length of a program without its variables. */
  readonly second: number;
}

const checksumOf = (bytes: Uint8Array): number => bytes.reduce((sum, byte) => sum ^ byte, 0);

export function tapeName(name: Codes): Codes {
  return name.slice(0, NAME_LENGTH).padEnd(NAME_LENGTH);
}

/** The files in order. Blocks with no header are passed over: only machine code could load them. */
export function readTape(bytes: Uint8Array): TapeFile[] {
  const files: TapeFile[] = [];
  let header: Uint8Array | undefined;
  for (let at = 0, count = 1; at < bytes.length; count++) {
    const size = wordIn(bytes, at);
    const block = bytes.subarray(at + 2, at + 2 + size);
    at += 2 + size;
    if (block.length < size) {
      throw new InputError(
        `this .TAP file is cut off: block ${count} has ${block.length} of its ${plural(size, 'byte')}`,
      );
    }
    const isHeader = size === HEADER_BLOCK_SIZE && block[0] === HEADER_FLAG;
    if ((isHeader || header) && checksumOf(block) !== 0) {
      throw new InputError(`this .TAP file is damaged: block ${count} fails its checksum`);
    }
    if (header && !isHeader) {
      const name = codesIn(header, 2, 2 + NAME_LENGTH);
      files.push({
        type: header[1] ?? 0,
        name,
        data: block.slice(1, -1),
        first: wordIn(header, 14),
        second: wordIn(header, 16),
      });
    }
    header = isHeader ? block : undefined;
  }
  if (header) throw new InputError('this .TAP file is cut off: its last header has no data after it');
  return files;
}

export function writeTape(files: readonly TapeFile[]): Uint8Array {
  const blockOf = (flag: number, content: Codes): Codes =>
    word(content.length + 2) + char(flag) + content + char(flag ^ checksumOf(bytesOf(content)));
  const blocks = files.map(({ type, name, data, first, second }) => {
    const header = char(type) + tapeName(name) + word(data.length) + word(first) + word(second);
    return blockOf(HEADER_FLAG, header) + blockOf(DATA_FLAG, codesIn(data));
  });
  return bytesOf(blocks.join(''));
}

export function programIn({ data, first, second }: TapeFile): SavedProgram {
  return { lines: data.slice(0, second), variables: data.slice(second), start: first < NO_START ? first : undefined };
}

export function fileOfProgram({ lines, variables, start = NO_START }: SavedProgram, name: Codes): TapeFile {
  const data = bytesOf(codesIn(lines) + codesIn(variables));
  return { type: PROGRAM_FILE, name: tapeName(name), data, first: start, second: lines.length };
}

export const TAP_FILE: MachineFile = {
  extension: '.tap',
  recognises: (bytes) => wordIn(bytes, 0) === HEADER_BLOCK_SIZE && (bytes[2] ?? HEADER_FLAG) === HEADER_FLAG,
  write: (program, name) => program.original ?? writeTape([fileOfProgram(program, SPECTRUM.encode(name))]),
  read(bytes) {
    const files = readTape(bytes);
    const file = files.find(({ type }) => type === PROGRAM_FILE);
    if (!file) throw new InputError('there is no BASIC program on this tape');
    if (file.data.length > SPECTRUM.room) throw new InputError('this program needs more than 48K');
    const extras = files.length > 1 ? `the ${plural(files.length - 1, 'other file')} on its tape` : undefined;
    return { ...programIn(file), original: bytes, extras };
  },
};
