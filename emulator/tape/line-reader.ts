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
/** So that a host can draw breath even in a tape that is nothing but motion. */
const MOST_SKIPPED = 64;

/** Four ASCII characters as one number. Anything else gives none that a word could. */
function codeOfWord(text: string, at: number): number {
  let code = 0;
  for (let next = at; next < at + 4; next++) code = (code << 7) | Math.min(text.charCodeAt(next), 127);
  return code;
}

const [WAIT, MOVE, OTHER] = [codeOfWord('wait', 0), codeOfWord('move', 0), 0];

export class LineReader {
  readonly #text: string;
  readonly #file: string;
  /** A recording repeats the same few edges, so each is parsed once. */
  readonly #edges = new Map<string, Line>();
  #offset: number;
  #line: number;
  /** What `#scanMotion` found: where it stopped, and the line's numbers. */
  #scanned = 0;
  #first = 0;
  #second = 0;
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
      const line = this.#readMotion() ?? this.#readAny();
      if (line) return line;
    }
    this.start = this.#offset;
    return undefined;
  }

  /**
   * Passes over `move` and `wait` lines as the recorder spells them, which are sure to be sound, for as long
   * as they take at most `most` frames. Gives the frames.
   */
  skipMotion(most: number): number {
    let frames = 0;
    for (let lines = 0; lines < MOST_SKIPPED; lines++) {
      const kind = this.#scanMotion();
      const taken = kind === WAIT ? this.#first : 0;
      if (kind === OTHER || frames + taken > most) break;
      frames += taken;
      this.#offset = this.#scanned;
      this.#line++;
    }
    return frames;
  }

  #readMotion(): Line | undefined {
    const kind = this.#scanMotion();
    if (kind === OTHER) return undefined;
    this.#offset = this.#scanned;
    const first = this.#first;
    return kind === WAIT ? { type: 'wait', duration: { frames: first } } : { type: 'move', x: first, y: this.#second };
  }

  /** Nine lines in ten of a recording are a `wait` or a `move`. This looks at the next, and leaves it unread. */
  #scanMotion(): number {
    const text = this.#text;
    const at = this.#offset;
    if (at + 5 >= text.length || text.charCodeAt(at + 4) !== SPACE) return OTHER;
    const kind = codeOfWord(text, at);
    this.#scanned = at + 5;
    if (kind === WAIT) {
      this.#first = this.#scanNumber(MOST_FRAMES, NEWLINE);
      return this.#first < 0 ? OTHER : WAIT;
    }
    if (kind !== MOVE) return OTHER;
    this.#first = this.#scanNumber(LIMITS.coordinate, SPACE);
    this.#second = this.#first < 0 ? -1 : this.#scanNumber(LIMITS.coordinate, NEWLINE);
    return this.#second < 0 ? OTHER : MOVE;
  }

  /** Digits, and then the character `end`. Negative if anything else is there. */
  #scanNumber(most: number, end: number): number {
    const text = this.#text;
    const first = this.#scanned;
    for (let at = first, value = 0; at < text.length && value <= most; at++) {
      const code = text.charCodeAt(at);
      if (code === end && at > first) {
        this.#scanned = at + 1;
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
