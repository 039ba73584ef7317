// The lines of a program as they lie in memory: a number with its high byte first, a length, the text and a newline.
// Also how LIST spells them out.

import { type Codes, char, codesIn, word, wordIn } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { NUMBER_SIZE } from '../numbers/five-bytes.ts';

export const LAST_LINE = 9999;
export const HEADER_SIZE = 4;
/** The machines take a line with a number from here up for the end of the program. */
const NOT_A_LINE = 0x4000;

export interface StoredLine {
  readonly number: number;
  /** The offsets of its first byte, and of the next line's. */
  readonly start: number;
  readonly end: number;
}

/** It goes by the lengths, since a REM can hold anything, even a newline. */
export function linesIn(bytes: Uint8Array, first = 0, last = bytes.length): StoredLine[] {
  const lines: StoredLine[] = [];
  for (let start = first; start + HEADER_SIZE < last; ) {
    const number = (bytes[start] ?? 0) * 256 + (bytes[start + 1] ?? 0);
    if (number >= NOT_A_LINE) break;
    const end = Math.min(last, start + HEADER_SIZE + wordIn(bytes, start + 2));
    lines.push({ number, start, end });
    start = end;
  }
  return lines;
}

export function textOf(bytes: Uint8Array, { start, end }: StoredLine): Codes {
  return codesIn(bytes, start + HEADER_SIZE, end - 1);
}

export function storedLine({ newline }: Dialect, number: number, text: Codes): Codes {
  return char(number >> 8, number & 255) + word(text.length + 1) + text + char(newline);
}

export function withoutHiddenNumbers({ numberMark }: Dialect, text: Codes): Codes {
  let shown = '';
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) === numberMark) at += NUMBER_SIZE;
    else shown += text[at];
  }
  return shown;
}

/** Tokens as their letters. A token leaves out the space before it if one has just been printed for it. */
export function spellOut(dialect: Dialect, text: Codes, startsSpaced = true): Codes {
  let [spelled, isSpaced] = ['', startsSpaced];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    spelled += spellingOf(dialect, code, isSpaced);
    isSpaced = isSpacedAfter(dialect, code, isSpaced);
  }
  return spelled;
}

export function spellingOf(dialect: Dialect, code: number, isSpaced: boolean): Codes {
  const token = dialect.tokenAt[code];
  if (!token) return char(code);
  return dialect.encode(`${token.spaceBefore && !isSpaced ? ' ' : ''}${token.text}${token.spaceAfter ? ' ' : ''}`);
}

/** Any space counts on the Spectrum. On the ZX81 only a token's does, and another leaves things as they were. */
export function isSpacedAfter(dialect: Dialect, code: number, wasSpaced: boolean): boolean {
  return dialect.tokenAt[code]?.spaceAfter ?? (dialect.symbols[code] === ' ' && (dialect.isExtended || wasSpaced));
}
