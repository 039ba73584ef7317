// One run of a game, from power-on or from a checkpoint. A playhead drives its kernel until the run goes live; after
// that the player does, and a recorder writes the input down. A run only goes forwards, so a rewind takes another.

import type { Edge } from '../core/input.ts';
import { type Checkpoint, Kernel } from '../core/kernel.ts';
import { FOREVER } from '../core/machine.ts';
import type { Cartridge, Insertion } from '../core/power-on.ts';
import { InkeyError, InputError, messageOf, RomError } from '../errors.ts';
import { longestRun, powerOnOf } from '../tape/bounds.ts';
import type { Bookmark } from '../tape/line-reader.ts';
import type { Tape } from '../tape/tape.ts';
import { markOf } from '../tape/write.ts';
import { linesIn } from '../text/lines.ts';
import { printable } from '../text/words.ts';
import { REPLAYING } from './loading.ts';
import type { Cue, Playhead } from './playhead.ts';
import { Recorder } from './recorder.ts';

/** A checkpoint, and its place on the tape. */
export interface TapeCheckpoint {
  readonly frame: number;
  readonly kernel: Checkpoint;
  /** It counts from the start of the body, so it holds when the tape's header is written again. */
  readonly cue: Cue;
}

/** Hears of what a run passes on its way. */
export interface Listener {
  chapter(name: string, frame: number): void;
  shot(name: string, frame: number): void;
  /** Called now and then for a game that offers checkpoints. Returns the frame on which to be called next. */
  checkpoint(frame: number, take: () => TapeCheckpoint | undefined): number;
}

/** Where a tape's body begins, not counting white space, which a recorder leaves out. */
function originOf({ text, body }: Tape): Bookmark {
  const space = /\s*/y;
  space.lastIndex = body.offset;
  const [skipped = ''] = space.exec(text) ?? [];
  return { offset: body.offset + skipped.length, line: body.line + linesIn(skipped) };
}

export class Transport {
  readonly kernel: Kernel;
  /** Present once the run is live. */
  recorder: Recorder | undefined;
  /** Why the run has stopped for good, if it has. */
  failure: InkeyError | undefined;
  #playhead: Playhead | undefined;
  #listener: Listener;
  #tape: Tape;
  #origin: Bookmark;
  #checkpointDue = FOREVER;

  constructor(cartridge: Cartridge, tape: Tape, listener: Listener, from?: TapeCheckpoint) {
    this.#tape = tape;
    this.#origin = originOf(tape);
    this.#listener = listener;
    try {
      this.kernel = new Kernel(cartridge, powerOnOf(tape.header), (name, frame) => this.#listener.chapter(name, frame));
      if (from) this.kernel.startFrom(from.kernel);
      else this.kernel.start();
    } catch (error) {
      if ((error as Error | undefined)?.name !== 'InputError') throw this.#crash(error, 0);
      const refusal = error as InputError;
      // A new recording is named after its game, and has no file that a user could look at.
      const isNew = tape.file === tape.header.rom.id;
      const place = refusal.place ?? (isNew ? undefined : REPLAYING.loaded.placeOfRefusedOption(tape, refusal));
      throw new InputError(refusal.reason, place, { code: refusal.code, subject: refusal.subject });
    }
    this.listenWith(listener);
    if (from) this.#readOn(from.cue);
  }

  /** It is made when it is first needed, so a run that only records has none. */
  get playhead(): Playhead {
    if (this.#playhead) return this.#playhead;
    const { kernel } = this;
    const { text, file, body } = this.#tape;
    const { LineReader, Playhead } = REPLAYING.loaded;
    const onShot = (name: string): void => this.#listener.shot(name, kernel.clock.frame);
    this.#playhead = new Playhead(new LineReader(text, file, body), kernel, kernel, onShot);
    return this.#playhead;
  }

  /** The line being played, or the start of the body if none has been. */
  get currentLine(): Playhead['currentLine'] {
    return this.#playhead?.currentLine ?? { ...this.#tape.body, frame: 0, edges: [] };
  }

  get frame(): number {
    return this.kernel.clock.frame;
  }

  listenWith(listener: Listener): void {
    this.#listener = listener;
    if (this.kernel.game.checkpoints) this.#checkpointDue = 0;
  }

  /** Goes on with another copy of the tape, which is the same as far as this run has got but may be longer. */
  changeTape(tape: Tape): void {
    if (tape === this.#tape) return;
    const cue = this.#cue;
    this.#tape = tape;
    this.#origin = originOf(tape);
    this.#readOn(cue);
  }

  /** Keeps the tape as far as it has been played, and records from there. A half-played line is kept as raw edges. */
  startRecording(): void {
    const { header, text, body } = this.#tape;
    const { offset, frame, edges } = this.currentLine;
    const played = text.slice(body.offset, offset).trim();
    this.recorder = new Recorder(header, played === '' ? '' : `${played}\n`, frame, this.kernel.clock.rate);
    for (const [at, edge] of edges) this.recorder.add(at, edge);
    this.kernel.clipboard.call = undefined;
  }

  /** The tape of a live run, as it would be if it ended now. */
  recorded(): { pieces: readonly string[]; rest: string } {
    const mark = this.failure ? undefined : this.guard(() => markOf(this.kernel));
    return (this.recorder as Recorder).text(this.frame, mark);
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
    const { kernel } = this;
    return this.guard(() => {
      if (!this.recorder) {
        const { playhead } = this;
        while (playhead.step(frame)) {
          if (kernel.clock.frame >= this.#checkpointDue) this.#offerCheckpoint();
          if (!hasTime()) return false;
        }
        return true;
      }
      const last = Math.min(frame, longestRun(kernel.clock.rate));
      while (kernel.clock.frame < last) {
        kernel.runTowards(last);
        while (kernel.isBehind) kernel.catchUp();
        if (kernel.clock.frame >= this.#checkpointDue) this.#offerCheckpoint();
      }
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
      while (kernel.isBehind) kernel.catchUp();
      if (recorder.isSyncDue(frame)) recorder.add(frame, markOf(kernel));
    });
  }

  get #cue(): Cue {
    if (this.recorder) return this.recorder.cue;
    const { offset, line, frame } = this.playhead.cue;
    const origin = this.#origin;
    return offset > origin.offset
      ? { offset: offset - origin.offset, line: line - origin.line, frame }
      : { offset: 0, line: 0, frame };
  }

  #readOn(cue: Cue): void {
    const { text, file } = this.#tape;
    const from = { offset: this.#origin.offset + cue.offset, line: this.#origin.line + cue.line };
    this.playhead.readOn(new REPLAYING.loaded.LineReader(text, file, from), cue);
  }

  #offerCheckpoint(): void {
    if (!this.recorder && this.playhead.isInGesture) return;
    const { frame } = this;
    this.#checkpointDue = this.#listener.checkpoint(frame, () => {
      const kernel = this.kernel.checkpoint();
      return kernel && { frame, kernel, cue: this.#cue };
    });
  }

  #crash(error: unknown, frame: number): RomError {
    const reason = `${this.#tape.header.rom.title} stopped with a fault at frame ${frame}: ${printable(messageOf(error))}`;
    const place = frame > 0 && !this.recorder ? this.playhead.place : undefined;
    return new RomError(reason, place, { cause: error });
  }
}
