// One run of a game from power-on. A playhead drives its kernel until the run goes live; after that the player
// does, and a recorder writes the input down. A run only goes forwards, so a rewind takes a new one.

import type { Edge } from '../core/input.ts';
import type { Insertion } from '../core/kernel.ts';
import { type Cartridge, Kernel } from '../core/kernel.ts';
import { InkeyError, InputError, messageOf, RomError } from '../errors.ts';
import { LineReader } from '../tape/line-reader.ts';
import { placeOfRefusedOption } from '../tape/questions.ts';
import { longestRun, powerOnOf, type Tape } from '../tape/tape.ts';
import { printable } from '../text/words.ts';
import { Playhead } from './playhead.ts';
import { Recorder } from './recorder.ts';

/** Hears of the moments that go on the timeline. */
export interface Marks {
  chapter(name: string, frame: number): void;
  shot(name: string): void;
}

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
      const refusal = error as InputError;
      const place = refusal.place ?? placeOfRefusedOption(tape, refusal);
      throw new InputError(refusal.reason, place, { code: refusal.code, subject: refusal.subject });
    }
    this.playhead = new Playhead(new LineReader(tape.text, tape.file, tape.body), this.kernel, this.kernel, marks.shot);
  }

  /** Keeps the tape as far as it has been played, and records from there. A half-played line is kept as raw edges. */
  startRecording(): void {
    const { header, text, body } = this.#tape;
    const { offset, frame, edges } = this.playhead.currentLine;
    const played = text.slice(body.offset, offset).trim();
    this.recorder = new Recorder(header, played === '' ? '' : `${played}\n`, frame, this.kernel.clock.rate);
    for (const [at, edge] of edges) this.recorder.add(at, edge);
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

  /** Runs up to a frame. Returns false if `hasTime` said no before it got there. */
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

  /** Takes live input. It is written down before the game gets it, so that the tape of a crash includes the cause. */
  record(input: Edge | Insertion): void {
    const { kernel, recorder } = this;
    const { frame } = kernel.clock;
    if (!recorder || this.failure || recorder.fullness(frame) > 1) return;
    recorder.add(frame, input);
    this.guard(() => {
      kernel.feed(input);
      if (recorder.isSyncDue(frame)) recorder.add(frame, { type: 'sync', hash: kernel.syncHash() });
    });
  }

  #crash(error: unknown, frame: number): RomError {
    const reason = `${this.#tape.header.rom.title} stopped with a fault at frame ${frame}: ${printable(messageOf(error))}`;
    const place = frame > 0 && !this.recorder ? this.playhead.place : undefined;
    return new RomError(reason, place, { cause: error });
  }
}
