// What each dialect supplies so that its programs can be read and written: a notation for listings, and the
// machine's own kind of file.

import type { Graphic } from '../../../emulator/index.ts';
import type { Codes } from '../codes.ts';
import type { Dialect } from '../dialect.ts';

export interface SavedProgram {
  readonly lines: Uint8Array;
  readonly variables: Uint8Array;
  /** The line at which it starts by itself. */
  readonly start?: number;
  /** The machine's file that it came from, which has more in it: the ZX81's screen, or the rest of a tape. */
  readonly original?: Uint8Array;
  /** What that more is, if a listing would miss it. */
  readonly extras?: string;
}

/** Reads the escape that starts at an offset of a line, if one does. Gives its codes and the offset after it. */
export type EscapeReader = (line: string, at: number) => readonly [codes: Codes, end: number] | undefined;

export interface Notation {
  /** Conventions clash, so the whole listing decides which is meant. */
  escapesOf(listing: string): EscapeReader;
  /** What a character that is not part of an escape stands for. Undefined if the machine has nothing like it. */
  codesOf(character: string): Codes | undefined;
  /** How to write a code that is not a plain character. Undefined if only its number will do. */
  escapeFor(code: number): string | undefined;
  readonly graphics: readonly Graphic[];
}

export interface MachineFile {
  readonly extension: string;
  /** Whether a file starts as one of these does. It may still be cut off. */
  recognises(bytes: Uint8Array): boolean;
  /** Throws an InputError if the file is damaged. */
  read(bytes: Uint8Array): SavedProgram;
  write(program: SavedProgram, name: string): Uint8Array;
}

export interface Formats {
  readonly dialect: Dialect;
  readonly notation: Notation;
  readonly file: MachineFile;
}

/** The match of a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** `\{65}` or `\{0x41}`, which every convention may use for any code. */
export function numberedEscape(line: string, at: number): readonly [Codes, number] | undefined {
  const match = matchAt(/\\\{(0x[\da-f]{1,2}|\d{1,3})\}/iy, line, at);
  return match && Number(match[1]) < 256 ? [String.fromCharCode(Number(match[1])), at + match[0].length] : undefined;
}

/** A block graphic is drawn as its left and right halves: a space, ' for the top, . for the bottom or : for both. */
const HALVES = " '.:";
/** The block graphics by their quarters: bit 0 is top left, 1 top right, 2 bottom left and 3 bottom right. */
export const BLOCKS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

export function blockEscape(quarters: number): string {
  const half = (bits: number): string => HALVES.charAt((bits & 1) | ((bits >> 1) & 2));
  return `\\${half(quarters)}${half(quarters >> 1)}`;
}

/** The quarters of the block that is drawn at an offset. An editor may have trimmed a last space. */
export function blockAt(line: string, at: number): number | undefined {
  const drawn = line.slice(at, at + 3).padEnd(3);
  const quarters = [...BLOCKS].findIndex((_, each) => blockEscape(each) === drawn);
  return quarters < 0 ? undefined : quarters;
}

function nameOfBlock(quarters: number): string {
  const corners = ['top left', 'top right', 'bottom left', 'bottom right'].filter((_, bit) => quarters & (1 << bit));
  return corners.length === 4 ? 'solid block' : `block: ${corners.join(', ')}`;
}

/** Every block graphic but the empty one, which is a space. */
export const BLOCK_GRAPHICS: readonly Graphic[] = Array.from(BLOCKS, (character, quarters) => ({
  escape: blockEscape(quarters),
  character,
  quarters: [1, 2, 4, 8].map((bit) => (quarters & bit ? 'ink' : 'paper')),
  name: nameOfBlock(quarters),
})).slice(1);
