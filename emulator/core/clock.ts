// The frame clock. It also knows when the picture goes stale: whoever reads the time says, by how they
// read it, when the answer will differ. So a caret can blink without waking the program.

import { type DateTime, fromSeconds, toSeconds } from './calendar.ts';
import type { Restorable } from './checkpoint.ts';

/** Machine time in frames, rounded up. Rates have at most three decimals, so this is exact. */
export function framesIn(milliseconds: number, frameRate: number): number {
  return Math.ceil((milliseconds * Math.round(frameRate * 1000)) / 1_000_000);
}

export class Clock {
  /** For the kernel and for deadlines. A view must use one of the methods below instead. */
  frame = 0;
  readonly rate: number;
  #dateSet = { frame: 0, seconds: 0 };
  #changes = 0;
  #staleAt = Number.POSITIVE_INFINITY;

  constructor(rate: number, date: DateTime) {
    this.rate = rate;
    this.setDate(date);
  }

  get part(): Restorable<[number, { frame: number; seconds: number }]> {
    return {
      state: () => [this.frame, this.#dateSet],
      restore: (state) => {
        [this.frame, this.#dateSet] = state;
      },
    };
  }

  setDate(date: DateTime): void {
    this.#dateSet = { frame: this.frame, seconds: toSeconds(date) };
    this.touch();
  }

  now(): DateTime {
    const elapsed = Math.floor((this.frame - this.#dateSet.frame) / this.rate);
    this.#goesStale(this.#dateSet.frame + Math.floor((elapsed + 1) * this.rate));
    return fromSeconds(this.#dateSet.seconds + elapsed);
  }

  /** Like `now`, with no seconds, so that what is drawn from it stays right until the next minute. */
  thisMinute(): DateTime {
    const elapsed = Math.floor((this.frame - this.#dateSet.frame) / this.rate);
    const date = fromSeconds(this.#dateSet.seconds + elapsed);
    this.#goesStale(this.#dateSet.frame + Math.floor((elapsed + 60 - date.second) * this.rate));
    return { ...date, second: 0 };
  }

  /** How many whole periods have passed since a frame, up to `most`. */
  phase(period: number, since = 0, most = Number.POSITIVE_INFINITY): number {
    const phase = Math.min(most, Math.floor((this.frame - since) / period));
    if (phase < most) this.#goesStale(since + Math.floor((phase + 1) * period));
    return phase;
  }

  /** Something other than time may have changed the picture. */
  touch(): void {
    this.#changes++;
    this.#staleAt = Number.POSITIVE_INFINITY;
  }

  /** A count that stays the same for as long as what was last drawn is still right. */
  changes(): number {
    if (this.frame >= this.#staleAt) this.touch();
    return this.#changes;
  }

  /** The first frame at which time alone may change what was last drawn. */
  get staleAt(): number {
    return Math.max(this.frame + 1, this.#staleAt);
  }

  #goesStale(frame: number): void {
    this.#staleAt = Math.min(this.#staleAt, Math.max(frame, this.frame + 1));
  }
}
