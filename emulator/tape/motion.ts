// Nine lines in ten of a recording are a `wait` or a `move`, which together are called motion. This reads them
// quickly, as the recorder spells them, without allocating. Any other spelling is left to the grammar.

import { LIMITS } from '../core/limits.ts';

const NEWLINE = 10;
const SPACE = 32;
const ZERO = 48;
const MOST_FRAMES = 99_999_999;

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
    this.end = start + 'wait '.length;
    this.isWait = text.startsWith('wait ', start);
    this.frames = this.isWait ? this.#number(text, MOST_FRAMES, NEWLINE) : 0;
    if (this.isWait) return this.frames >= 0;
    if (!text.startsWith('move ', start)) return false;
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
