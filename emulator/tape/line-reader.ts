// Reads a tape one line at a time and keeps none, so that ten hours need no more memory than their text.

import type { Place } from '../errors.ts';
import type { Line } from './commands.ts';
import { parseLine } from './grammar.ts';

export interface Bookmark {
  readonly offset: number;
  /** How many lines lie before it. */
  readonly line: number;
}

// Nine lines in ten of a recording are one of these two, as the recorder spells them.
const WAIT = /wait (\d{1,9})\n/y;
const MOVE = /move (\d{1,4}) (\d{1,4})\n/y;

export class LineReader {
  readonly #text: string;
  readonly #file: string;
  readonly #wait = new RegExp(WAIT);
  readonly #move = new RegExp(MOVE);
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

  #readCommon(): Line | undefined {
    const pattern = this.#text[this.#offset] === 'w' ? this.#wait : this.#move;
    pattern.lastIndex = this.#offset;
    const found = pattern.exec(this.#text);
    if (!found) return undefined;
    this.#offset = pattern.lastIndex;
    if (pattern === this.#wait) return { type: 'wait', duration: { frames: Number(found[1]) } };
    return { type: 'move', x: Number(found[1]), y: Number(found[2]) };
  }

  #readAny(): Line | undefined {
    const found = this.#text.indexOf('\n', this.start);
    const end = found < 0 ? this.#text.length : found;
    this.#offset = Math.min(end + 1, this.#text.length);
    return end === this.start ? undefined : parseLine(this.#text.slice(this.start, end), this.place);
  }
}
