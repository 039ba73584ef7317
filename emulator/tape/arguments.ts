// Reads the words after a command, one at a time, with an error for each way that one can be wrong.

import { framesIn } from '../core/clock.ts';
import type { Point } from '../core/geometry.ts';
import { LIMITS } from '../core/limits.ts';
import type { Button } from '../core/program.ts';
import { InputError, type Place } from '../errors.ts';
import type { Word } from '../text/split-words.ts';
import { collapseSpace, composed, quote, unknownWord } from '../text/words.ts';
import type { Duration, Target } from './commands.ts';

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

/** `30` is frames; `2s`, `1.5s`, `500ms`, `3m` and `1h` are machine time. */
export function parseDuration(text: string, place?: Place): Duration {
  const [, amount = '', unit = ''] = /^(\d{1,12}(?:\.\d{1,6})?|\.\d{1,6}) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  if (unit === '' && /^\d+$/.test(amount)) return { frames: Number(amount) };
  const scale = Object.hasOwn(UNITS, unit) ? UNITS[unit] : undefined;
  // Rounded to a microsecond, since 1.1 * 1000 is a little over 1100.
  if (scale) return { milliseconds: Math.round(Number(amount) * scale * 1000) / 1000 };
  throw new InputError(`${quote(text)} is not a time; write whole frames, as in 30, or 2s or 500ms`, place);
}

export function framesOf(duration: Duration, frameRate: number): number {
  return 'frames' in duration ? duration.frames : framesIn(duration.milliseconds, frameRate);
}

export class Arguments {
  readonly place: Place;
  readonly #words: readonly Word[];
  readonly #example: string;
  #next = 1;

  constructor(words: readonly Word[], example: string, place: Place) {
    this.#words = words;
    this.#example = example;
    this.place = place;
  }

  get done(): boolean {
    return this.#next >= this.#words.length;
  }

  fail(reason: string): never {
    const [subject] = this.#example.split(' ');
    throw new InputError(`${reason}; for example: ${this.#example}`, this.place, { code: 'bad-command', subject });
  }

  word(what: string): Word {
    return this.#words[this.#next++] ?? this.fail(`${what} is missing`);
  }

  /** All the words that are left, as one. */
  rest(what: string): string {
    const texts = [this.word(what).text];
    while (!this.done) texts.push(this.word(what).text);
    return texts.join(' ');
  }

  string(what: string): string {
    const word = this.word(what);
    if (!word.quoted) this.fail(`${what} needs double quotes around it`);
    return composed(word.text);
  }

  /** Text to look for on the screen. */
  phrase(what: string): string {
    return collapseSpace(this.string(what)) || this.fail(`${what} is empty`);
  }

  integer(what: string, least: number, most: number): number {
    const { text } = this.word(what);
    const value = /^[-+]?\d+$/.test(text) ? Number(text) : Number.NaN;
    // Adding zero turns -0 into 0.
    if (value >= least && value <= most) return value + 0;
    return this.fail(`${what} must be a whole number from ${least} to ${most}, not ${quote(text)}`);
  }

  point(): Point {
    const most = LIMITS.coordinate;
    return { x: this.integer('X', -most, most), y: this.integer('Y', -most, most) };
  }

  target(): Target {
    const first = this.#words[this.#next];
    if (!first || (!first.quoted && /^[-+]?\d/.test(first.text))) return this.point();
    const label = this.phrase('the label');
    const chooses = /^\d/.test(this.#words[this.#next]?.text ?? '');
    return chooses ? { label, match: this.integer('the match', 1, 9999) } : { label };
  }

  button(): Button {
    const name = this.word('the button').text.toLowerCase();
    if (name === 'left' || name === 'right') return name;
    throw new InputError(unknownWord('button', name, ['left', 'right']), this.place);
  }

  keyword(keyword: string): void {
    const { text } = this.word(quote(keyword));
    if (text.toLowerCase() !== keyword) this.fail(`expected ${quote(keyword)}, not ${quote(text)}`);
  }

  end(): void {
    if (!this.done) this.fail(`unexpected ${quote(this.word('').text)} at the end of the line`);
  }
}
