// Reads a tape one line at a time and keeps none, so that ten hours need no more memory than their text.

import type { Place } from '../errors.ts';
import { linesIn } from '../text/lines.ts';
import type { Line } from './commands.ts';
import { parseLine } from './grammar.ts';
import { Motion } from './motion.ts';

export interface Bookmark {
  readonly offset: number;
  /** How many lines lie before it. */
  readonly line: number;
}

const EDGES_KEPT = 512;
const SYNC = /^sync [0-9a-f]{8}$/;

export class LineReader {
  readonly #text: string;
  readonly #file: string;
  /** A recording repeats the same few edges, so each is parsed once. */
  readonly #edges = new Map<string, Line>();
  #offset: number;
  #line: number;
  readonly #motion = new Motion();
  /** Where the line last read begins; at the end, the length of the text. */
  start: number;

  constructor(text: string, file: string, from: Bookmark = { offset: 0, line: 0 }) {
    this.#text = text;
    this.#file = file;
    this.#offset = from.offset;
    this.#line = from.line;
    this.start = from.offset;
  }

  /** The file and number of the line last read. */
  get place(): Place {
    return { file: this.#file, line: this.#line };
  }

  /** Just after the line last read. */
  get bookmark(): Bookmark {
    return { offset: this.#offset, line: this.#line };
  }

  next(): Line | undefined {
    while (this.#offset < this.#text.length) {
      const motion = this.nextMotion();
      if (motion?.isWait) return { type: 'wait', duration: { frames: motion.frames } };
      if (motion) return { type: 'move', x: motion.x, y: motion.y };
      const line = this.#readAny();
      if (line) return line;
      this.#skipBlankLines();
    }
    this.start = this.#offset;
    return undefined;
  }

  /** The quick way to read the next line, if it is a plain `wait` or `move`. Otherwise it reads nothing. */
  nextMotion(): Motion | undefined {
    const motion = this.#motion;
    if (!motion.scan(this.#text, this.#offset)) return undefined;
    this.start = this.#offset;
    this.#offset = motion.end;
    this.#line++;
    return motion;
  }

  /** The text of each line before the one last read, nearest first. */
  *linesBefore(): Generator<{ text: string; line: number }> {
    for (let end = this.start - 1, line = this.#line - 1; end > 0; line--) {
      const start = this.#text.lastIndexOf('\n', end - 1) + 1;
      yield { text: this.#text.slice(start, end), line };
      end = start - 1;
    }
  }

  /** A tape may hold millions, and the grammar would take seconds over them. */
  #skipBlankLines(): void {
    const blanks = /(?:[^\S\n]*(?:#[^\n]*)?\n){0,4096}/y;
    blanks.lastIndex = this.#offset;
    const [skipped = ''] = blanks.exec(this.#text) ?? [];
    this.#offset += skipped.length;
    this.#line += linesIn(skipped);
  }

  #readAny(): Line | undefined {
    this.start = this.#offset;
    this.#line++;
    const found = this.#text.indexOf('\n', this.start);
    const end = found < 0 ? this.#text.length : found;
    this.#offset = Math.min(end + 1, this.#text.length);
    if (end === this.start || this.#text[this.start] === '#') return undefined;
    const text = this.#text.slice(this.start, end);
    const known = this.#edges.get(text);
    if (known) return known;
    if (SYNC.test(text)) return { type: 'sync', hash: text.slice('sync '.length) };
    const line = parseLine(text, this.place);
    if (line && ('key' in line || 'button' in line) && this.#edges.size < EDGES_KEPT) this.#edges.set(text, line);
    return line;
  }
}
