// The moving parts of the deck: a kernel, driven either by a playhead or by live input through a recorder.

import type { Edge } from '../core/input.ts';
import { type Cartridge, Kernel } from '../core/kernel.ts';
import { InkeyError, InputError, messageOf, RomError } from '../errors.ts';
import type { Insertion } from '../tape/commands.ts';
import { longestRun, placeOfLaunch, powerOnOf, type Tape } from '../tape/tape.ts';
import { printable } from '../text/words.ts';
import { feed, Playhead } from './playhead.ts';
import type { Recorder } from './recorder.ts';

export interface Marks {
  chapter(name: string, frame: number): void;
  shot(name: string): void;
}

/** One run from power-on. Going back in time takes a new one. */
export class Transport {
  readonly kernel: Kernel;
  readonly playhead: Playhead;
  /** Present once the run is live. */
  recorder: Recorder | undefined;
  /** Why the run has stopped for good, if it has. */
  failure: InkeyError | undefined;
  readonly #tape: Tape;

  constructor(cartridge: Cartridge, tape: Tape, marks: Marks) {
    this.#tape = tape;
    try {
      this.kernel = new Kernel(cartridge, powerOnOf(tape.header), marks.chapter);
      this.kernel.start();
    } catch (error) {
      if ((error as Error | undefined)?.name !== 'InputError') throw this.#crash(error, 0);
      const { reason, place } = error as InputError;
      throw new InputError(reason, place ?? placeOfLaunch(tape, reason));
    }
    this.playhead = new Playhead(tape, this.kernel, marks.shot);
  }

  /** Runs code that reaches the game. If the game throws, the run stops with a RomError. */
  guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const isAboutTheTape = error instanceof InkeyError && error.place?.file === this.#tape.file;
      const failure = isAboutTheTape || error instanceof RomError ? error : this.#crash(error, this.kernel.clock.frame);
      this.failure ??= failure;
      throw failure;
    }
  }

  /** False if it ran out of time first. */
  runTo(frame: number, hasTime: () => boolean): boolean {
    if (this.failure) return true;
    const { kernel, playhead } = this;
    return this.guard(() => {
      if (!this.recorder) {
        while (playhead.step(frame)) if (!hasTime()) return false;
        return true;
      }
      const last = Math.min(frame, longestRun(kernel.clock.rate));
      while (kernel.clock.frame < last) kernel.runTowards(last);
      return true;
    });
  }

  /** Written before it is fed in, so that the tape of a crash includes its cause. */
  record(input: Edge | Insertion): void {
    const { kernel, recorder } = this;
    const { frame } = kernel.clock;
    if (!recorder || this.failure || recorder.fullness(frame) > 1) return;
    recorder.add(frame, input);
    this.guard(() => {
      feed(kernel, input);
      if (recorder.isSyncDue(frame)) recorder.add(frame, { type: 'sync', hash: kernel.syncHash() });
    });
  }

  #crash(error: unknown, frame: number): RomError {
    const reason = `${this.#tape.header.rom.title} stopped with a fault at frame ${frame}: ${printable(messageOf(error))}`;
    const place = frame > 0 && !this.recorder ? this.playhead.place : undefined;
    return new RomError(reason, place, { cause: error });
  }
}
