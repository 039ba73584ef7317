// Nine lines in ten of a recording are a `wait` or a `move`, which together are called motion. This reads them
// quickly, as the recorder spells them, without allocating. Any other spelling is left to the grammar.

import { LIMITS } from '../core/limits.ts';

const NEWLINE = 10;
const SPACE = 32;
const ZERO = 48;
const MOST_FRAMES = 99_999_999;

/** Four ASCII letters and a space as one number, which is far quicker to compare. Anything else gives -1. */
function wordAt(text: string, at: number): number {
  if (at + 4 >= text.length || text.charCodeAt(at + 4) !== SPACE) return -1;
  const a = text.charCodeAt(at);
  const b = text.charCodeAt(at + 1);
  const c = text.charCodeAt(at + 2);
  const d = text.charCodeAt(at + 3);
  return (a | b | c | d) < 128 ? (a << 21) | (b << 14) | (c << 7) | d : -1;
}

const WAIT = wordAt('wait ', 0);
const MOVE = wordAt('move ', 0);

/** One line, overwritten by each `scan`. Unless it `isWait`, it can be fed to a machine as a move. */
export class Motion {
  readonly type = 'move';
  isWait = false;
  /** Zero for a move. */
  frames = 0;
  x = 0;
  y = 0;
  /** Where the next line starts. */
  end = 0;

  /** False if the line that starts there is anything else. */
  scan(text: string, start: number): boolean {
    const word = wordAt(text, start);
    this.end = start + 'wait '.length;
    this.isWait = word === WAIT;
    this.frames = this.isWait ? this.#number(text, MOST_FRAMES, NEWLINE) : 0;
    if (this.isWait) return this.frames >= 0;
    if (word !== MOVE) return false;
    this.x = this.#number(text, LIMITS.coordinate, SPACE);
    this.y = this.x < 0 ? -1 : this.#number(text, LIMITS.coordinate, NEWLINE);
    return this.y >= 0;
  }

  /** Reads a number up to `most` that ends with the character `last`. Returns -1 if anything else is there. */
  #number(text: string, most: number, last: number): number {
    const first = this.end;
    for (let at = first, value = 0; at < text.length && value <= most; at++) {
      const code = text.charCodeAt(at);
      if (code === last && at > first) {
        this.end = at + 1;
        return value;
      }
      if (code < ZERO || code > ZERO + 9) break;
      value = value * 10 + code - ZERO;
    }
    return -1;
  }
}
