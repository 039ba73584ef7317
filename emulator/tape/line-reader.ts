// Reads a tape one line at a time and keeps none, so that ten hours need no more memory than their text.

import { LIMITS } from '../core/limits.ts';
import type { Place } from '../errors.ts';
import type { Line } from './commands.ts';
import { parseLine } from './grammar.ts';

export interface Bookmark {
  readonly offset: number;
  /** How many lines lie before it. */
  readonly line: number;
}

const [NEWLINE, SPACE, ZERO] = [10, 32, 48];
const MOST_FRAMES = 99_999_999;
const EDGES_KEPT = 512;

export class LineReader {
  readonly #text: string;
  readonly #file: string;
  /** A recording repeats the same few edges, so each is parsed once. */
  readonly #edges = new Map<string, Line>();
  #offset: number;
  #line: number;
  /** Where the line last read begins; at the end, the length of the text. */
  start: number;

  constructor(text: string, file: string, from: Bookmark = { offset: 0, line: 0 }) {
    this.#text = text;
    this.#file = file;
    this.#offset = from.offset;
    this.#line = from.line;
    this.start = from.offset;
  }

  /** Of the line last read. */
  get place(): Place {
    return { file: this.#file, line: this.#line };
  }

  /** Just after the line last read. */
  get bookmark(): Bookmark {
    return { offset: this.#offset, line: this.#line };
  }

  next(): Line | undefined {
    while (this.#offset < this.#text.length) {
      this.start = this.#offset;
      this.#line++;
      const line = this.#readCommon() ?? this.#readAny();
      if (line) return line;
    }
    this.start = this.#offset;
    return undefined;
  }

  /** Nine lines in ten of a recording are a `wait` or a `move`, as the recorder spells them. */
  #readCommon(): Line | undefined {
    if (this.#text.startsWith('wait ', this.start)) {
      this.#offset += 'wait '.length;
      const frames = this.#readNumber(MOST_FRAMES, NEWLINE);
      return frames < 0 ? undefined : { type: 'wait', duration: { frames } };
    }
    if (!this.#text.startsWith('move ', this.start)) return undefined;
    this.#offset += 'move '.length;
    const x = this.#readNumber(LIMITS.coordinate, SPACE);
    const y = x < 0 ? x : this.#readNumber(LIMITS.coordinate, NEWLINE);
    return y < 0 ? undefined : { type: 'move', x, y };
  }

  /** Digits, and then the character `end`. Negative if anything else is there. */
  #readNumber(most: number, end: number): number {
    const first = this.#offset;
    for (let at = first, value = 0; at < this.#text.length && value <= most; at++) {
      const code = this.#text.charCodeAt(at);
      if (code === end && at > first) {
        this.#offset = at + 1;
        return value;
      }
      if (code < ZERO || code > ZERO + 9) break;
      value = value * 10 + code - ZERO;
    }
    return -1;
  }

  #readAny(): Line | undefined {
    const found = this.#text.indexOf('\n', this.start);
    const end = found < 0 ? this.#text.length : found;
    this.#offset = Math.min(end + 1, this.#text.length);
    if (end === this.start) return undefined;
    const text = this.#text.slice(this.start, end);
    const known = this.#edges.get(text);
    if (known) return known;
    const line = parseLine(text, this.place);
    if (line && ('key' in line || 'button' in line) && this.#edges.size < EDGES_KEPT) this.#edges.set(text, line);
    return line;
  }
}
