// The interpreter of the tape language, for replays and for scripts that drive a live game. It works in small
// steps, so that a host can stop between any two of them to handle its own events.

import type { Edge } from '../core/input.ts';
import type { Kernel } from '../core/kernel.ts';
import { InputError, type Place } from '../errors.ts';
import { framesOf } from '../tape/arguments.ts';
import { longestRun, TOO_LONG } from '../tape/bounds.ts';
import { isCheck, isGesture, isHeaderLine, type Line } from '../tape/commands.ts';
import type { Bookmark, LineReader } from '../tape/line-reader.ts';
import { MOTION_AT_ONCE } from '../tape/tape.ts';
import { quote } from '../text/words.ts';
import { runCheck } from './checks.ts';
import { type Step, stepsOf } from './gestures.ts';

/** Where a playhead sends input and time: the kernel itself in a replay, or a live deck, which records them. */
export type Destination = Pick<Kernel, 'feed' | 'runTowards'>;

/** A line of a tape, and the frame on which it begins. */
export interface Cue extends Bookmark {
  readonly frame: number;
}

type TimedEdge = readonly [frame: number, edge: Edge];

export class Playhead {
  ended = false;
  #reader: LineReader;
  /** All input and time go through the destination. */
  readonly #kernel: Kernel;
  readonly #destination: Destination;
  readonly #onShot: (name: string) => void;
  readonly #lastFrame: number;
  #waitUntil = 0;
  #lineFrame = 0;
  /** A gesture under way, and what it has done so far. */
  #gesture: { steps: Generator<Step, void>; done: TimedEdge[] } | undefined;

  constructor(reader: LineReader, kernel: Kernel, destination: Destination, onShot: (name: string) => void) {
    this.#reader = reader;
    this.#kernel = kernel;
    this.#destination = destination;
    this.#onShot = onShot;
    this.#lastFrame = longestRun(kernel.clock.rate);
  }

  get place(): Place {
    return this.#reader.place;
  }

  /** The line being played, and its edges so far. */
  get currentLine(): Cue & { edges: readonly TimedEdge[] } {
    const { start, place } = this.#reader;
    const line = (place.line ?? 0) - (this.ended ? 0 : 1);
    return { offset: start, line, frame: this.#lineFrame, edges: this.#gesture?.done ?? [] };
  }

  get isInGesture(): boolean {
    return this.#gesture !== undefined;
  }

  /** Where to read on from: the `wait` or the gesture that is under way, or else the next line. */
  get cue(): Cue {
    const { frame } = this.#kernel.clock;
    return this.#gesture || frame < this.#waitUntil ? this.currentLine : { ...this.#reader.bookmark, frame };
  }

  /** Goes on with a reader that stands at a cue. On a tape that has grown, a `wait` that is under way may be longer. */
  readOn(reader: LineReader, { frame }: Cue): void {
    const { clock } = this.#kernel;
    const line = this.#gesture || frame < clock.frame ? reader.next() : undefined;
    this.#reader = reader;
    this.#lineFrame = frame;
    if (!this.#gesture) this.#waitUntil = frame + (line?.type === 'wait' ? framesOf(line.duration, clock.rate) : 0);
  }

  /** Does one small piece of work. Returns false once everything up to and including `frame` has been played. */
  step(frame: number): boolean {
    const now = this.#kernel.clock.frame;
    if (this.#kernel.isBehind) this.#kernel.catchUp();
    else if (now < this.#waitUntil) {
      if (now >= frame) return false;
      this.#destination.runTowards(Math.min(frame, this.#waitUntil));
    } else if (this.#gesture) {
      const { done, value } = this.#gesture.steps.next();
      if (done) this.#gesture = undefined;
      else if (typeof value === 'number') this.#wait(value);
      else {
        this.#gesture.done.push([now, value]);
        this.#destination.feed(value);
      }
    } else if (!this.#playMotion(frame)) {
      const line = this.#reader.next();
      this.#lineFrame = now;
      if (line) this.#run(line);
      else this.ended = true;
    }
    return !this.ended;
  }

  /** Plays a run of plain waits and moves, which is most of a recording. Returns false if the next line is neither. */
  #playMotion(frame: number): boolean {
    const kernel = this.#kernel;
    const { clock } = kernel;
    for (let lines = 0; lines < MOTION_AT_ONCE && !kernel.isBehind; lines++) {
      const motion = this.#reader.nextMotion();
      if (!motion) return lines > 0;
      this.#lineFrame = clock.frame;
      if (!motion.isWait) this.#destination.feed(motion);
      else {
        this.#wait(motion.frames);
        // A wait in which the program runs may be slow, so it gets a step of its own.
        if (this.#waitUntil > frame || this.#waitUntil >= kernel.nextWake) break;
        this.#destination.runTowards(this.#waitUntil);
      }
    }
    return true;
  }

  #wait(frames: number): void {
    this.#waitUntil = this.#kernel.clock.frame + frames;
    if (this.#waitUntil > this.#lastFrame) throw new InputError(`too long: ${TOO_LONG}`, this.place);
  }

  #run(line: Line): void {
    const kernel = this.#kernel;
    if (line.type === 'wait') this.#wait(framesOf(line.duration, kernel.clock.rate));
    else if (line.type === 'shot') this.#onShot(line.name);
    else if (isGesture(line)) this.#gesture = { steps: stepsOf(kernel, line, this.place), done: [] };
    else if (isCheck(line)) runCheck(kernel, line, this.#reader);
    else if (isHeaderLine(line)) throw new InputError(`${quote(line.type)} belongs in a tape's header`, this.place);
    else this.#destination.feed(line, 'name' in line ? this.place : undefined);
  }
}
