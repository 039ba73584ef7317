// Plays a tape into a kernel in small steps, any of which may be the last before a host draws breath.

import type { Edge } from '../core/input.ts';
import type { Kernel } from '../core/kernel.ts';
import { InputError, type Place } from '../errors.ts';
import { framesOf } from '../tape/arguments.ts';
import { type Command, type Insertion, isCheck, isGesture } from '../tape/commands.ts';
import { LineReader } from '../tape/line-reader.ts';
import { longestRun, MOTION_AT_ONCE, type Tape, TOO_LONG } from '../tape/tape.ts';
import { runCheck } from './checks.ts';
import { type Step, stepsOf } from './gestures.ts';
import { Recorder } from './recorder.ts';

/** The one way in to a machine, for live play and replay alike. */
export function feed(kernel: Kernel, input: Edge | Insertion, place?: Place): void {
  if (input.type === 'clock') kernel.clock.setDate(input.date);
  else if (input.type === 'file') kernel.dropFile(input.name, input.bytes, place);
  else kernel.send(input);
}

export class Playhead {
  ended = false;
  readonly #tape: Tape;
  readonly #kernel: Kernel;
  readonly #reader: LineReader;
  readonly #onShot: (name: string) => void;
  readonly #lastFrame: number;
  #waitUntil = 0;
  #lineFrame = 0;
  /** A gesture under way, and what it has done so far. */
  #gesture: { steps: Generator<Step, void>; done: [frame: number, edge: Edge][] } | undefined;

  constructor(tape: Tape, kernel: Kernel, onShot: (name: string) => void) {
    this.#tape = tape;
    this.#kernel = kernel;
    this.#reader = new LineReader(tape.text, tape.file, tape.body);
    this.#onShot = onShot;
    this.#lastFrame = longestRun(kernel.clock.rate);
  }

  get place(): Place {
    return this.#reader.place;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#reader.start / this.#tape.text.length;
  }

  /** One line, run of motion, edge or waking. False when all that happens on or before `frame` has happened. */
  step(frame: number): boolean {
    const now = this.#kernel.clock.frame;
    if (now < this.#waitUntil) {
      if (now >= frame) return false;
      this.#kernel.runTowards(Math.min(frame, this.#waitUntil));
    } else if (this.#gesture) {
      const { done, value } = this.#gesture.steps.next();
      if (done) this.#gesture = undefined;
      else if (typeof value === 'number') this.#wait(value);
      else {
        this.#gesture.done.push([now, value]);
        feed(this.#kernel, value);
      }
    } else if (!this.#playMotion(frame)) {
      // Reading the tape has shown that its body holds only commands.
      const command = this.#reader.next() as Command | undefined;
      this.#lineFrame = now;
      if (command) this.#run(command);
      else this.ended = true;
    }
    return !this.ended;
  }

  /** A recorder holding the tape as far as it has been played. A line cut short is written out as edges. */
  cut(): Recorder {
    const { text, body } = this.#tape;
    const played = text.slice(body.offset, this.#reader.start).trim();
    const recorder = new Recorder(
      this.#tape.header,
      played === '' ? '' : `${played}\n`,
      this.#lineFrame,
      this.#kernel.clock.rate,
    );
    for (const [frame, edge] of this.#gesture?.done ?? []) recorder.add(frame, edge);
    return recorder;
  }

  /** Plays on for as long as the lines are plain waits and moves. False if the next is neither. */
  #playMotion(frame: number): boolean {
    const kernel = this.#kernel;
    const { clock } = kernel;
    for (let lines = 0; lines < MOTION_AT_ONCE; lines++) {
      const motion = this.#reader.nextMotion();
      if (!motion) return lines > 0;
      this.#lineFrame = clock.frame;
      if (!motion.isWait) kernel.move(motion.x, motion.y);
      else {
        this.#wait(motion.frames);
        if (this.#waitUntil > frame || this.#waitUntil >= kernel.nextWake) break;
        clock.frame = this.#waitUntil;
      }
    }
    return true;
  }

  #wait(frames: number): void {
    this.#waitUntil = this.#kernel.clock.frame + frames;
    if (this.#waitUntil > this.#lastFrame) throw new InputError(`too long: ${TOO_LONG}`, this.place);
  }

  #run(command: Command): void {
    const kernel = this.#kernel;
    if (command.type === 'wait') this.#wait(framesOf(command.duration, kernel.clock.rate));
    else if (command.type === 'shot') this.#onShot(command.name);
    else if (isGesture(command)) this.#gesture = { steps: stepsOf(kernel, command, this.place), done: [] };
    else if (isCheck(command)) runCheck(kernel, command, this.place);
    else feed(kernel, command, command.type === 'file' ? this.place : undefined);
  }
}
