// The Psion's stream of input, and the timers that run in its gaps.

import { type Key, typedCharacter } from '../core/keys.ts';
import { type Chassis, FOREVER, nextEvent } from '../core/machine.ts';
import type { InputEvent, Program } from '../core/program.ts';
import type { EventSource } from '../gui/stage.ts';

interface Timer {
  at: number;
  period: number;
  run(): void;
}

/** Holding Enter, Esc or a shortcut must not run through one dialog after another. */
function repeats(key: Key): boolean {
  return typedCharacter(key) !== undefined || /(Left|Right|Up|Down|Backspace|Delete)$/.test(key);
}

export class Events implements EventSource {
  readonly #chassis: Chassis;
  readonly #timers = new Set<Timer>();
  #nextTimerAt = FOREVER;

  constructor(chassis: Chassis) {
    this.#chassis = chassis;
  }

  /** Calls `run` again and again, whatever is showing, until the function that it gives is called. */
  every(period: number, run: () => void, delay = period): () => void {
    const timer = { at: this.#chassis.clock.frame + Math.max(1, delay), period: Math.max(1, period), run };
    this.#timers.add(timer);
    this.#nextTimerAt = Math.min(this.#nextTimerAt, timer.at);
    return () => void this.#timers.delete(timer);
  }

  stopTimers(): void {
    this.#timers.clear();
  }

  *next(deadline: number): Program<InputEvent | undefined> {
    for (;;) {
      const event = yield* nextEvent(this.#chassis, Math.min(deadline, this.#nextTimerAt));
      if (event) {
        if (event.type !== 'key-down' || !event.repeat || repeats(event.key)) return event;
      } else if (deadline <= this.#chassis.clock.frame) return undefined;
      else this.#runTimers();
    }
  }

  putBack(event: InputEvent): void {
    this.#chassis.input.putBack(event);
  }

  #runTimers(): void {
    const { frame } = this.#chassis.clock;
    for (const timer of this.#timers) {
      if (timer.at > frame) continue;
      timer.at = frame + timer.period;
      timer.run();
    }
    this.#nextTimerAt = Math.min(...Array.from(this.#timers, (timer) => timer.at));
  }
}
