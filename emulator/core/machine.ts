// What a machine is built from. A machine's face is the object that a game is handed, and `Machine` is the part
// of it that all four have in common.

import type { DateTime } from './calendar.ts';
import type { Challenge, Person } from './challenge.ts';
import type { Restorable } from './checkpoint.ts';
import type { Clipboard } from './clipboard.ts';
import { type Clock, framesIn } from './clock.ts';
import type { Disk } from './disk.ts';
import type { Display } from './display.ts';
import type { Disclosure, Hints, Share } from './game.ts';
import type { Input } from './input.ts';
import type { Options } from './options.ts';
import type { InputEvent, Program } from './program.ts';
import type { Random } from './random.ts';
import type { Sound } from './sound.ts';

/** The parts that the kernel hands to a machine. Games never see it. */
export interface Chassis {
  readonly clock: Clock;
  readonly input: Input;
  readonly clipboard: Clipboard;
  readonly disk: Disk;
  readonly random: Random;
  readonly options: Options;
  readonly romRevision: number;
  readonly machineRevision: number;
  readonly challenge?: Challenge;
  readonly player?: Person;
  chapter(name: string): void;
  disclose(disclosure: Disclosure): void;
  offer(share: Share): void;
  play(sound: Sound): void;
}

/** A machine, built on a chassis. */
export interface Hardware<Face> {
  readonly face: Face;
  readonly display: Display;
  /** Those of the scene in front, on a machine that has scenes. */
  readonly hints?: Hints;
  /** The scene in front, only to be compared with an earlier one. */
  scene?(): unknown;
  /** Runs the game under the machine's own system, which may outlive it or start it again. */
  supervise?(run: () => Program): Program;
  /** The state of the machine's own random generator, for `sync` marks. */
  randomState?(): number;
  /** What a checkpoint must hold of the machine. Undefined at a moment when it could not be put back as it is. */
  parts?(): readonly Restorable[] | undefined;
}

export type Build<Face> = (chassis: Chassis) => Hardware<Face>;

export const FOREVER = Number.POSITIVE_INFINITY;

/** Each machine's face extends this with its period API. */
export class Machine {
  readonly disk: Disk;
  /** Seeded by the tape. */
  readonly random: Random;
  /** The machine's and the ROM's. Settings have their defaults filled in. */
  readonly options: Options;
  /** The revision of the ROM that the tape asks for. */
  readonly revision: number;
  /** The challenge that the player has just accepted, unchecked. A `ChallengeBook` takes care of it. */
  readonly challenge: Challenge | undefined;
  /** Who accepted it. */
  readonly player: Person | undefined;
  /** Frames a second. */
  readonly frameRate: number;
  /** Names this moment on the tape's timeline, as in "Round 2". The run itself is not affected. */
  readonly chapter: (name: string) => void;
  /** Has the host bring up a link, because the player has asked to send it. The run itself is not affected. */
  readonly offer: (share: Share) => void;
  /** Notes what a replay of this run now gives away: names that it has read or been told, or a puzzle's answer. */
  readonly disclose: (disclosure: Disclosure) => void;
  readonly #clock: Clock;

  constructor(chassis: Chassis) {
    this.disk = chassis.disk;
    this.random = chassis.random;
    this.options = chassis.options;
    this.revision = chassis.romRevision;
    this.frameRate = chassis.clock.rate;
    this.chapter = chassis.chapter;
    this.offer = chassis.offer;
    this.disclose = chassis.disclose;
    this.challenge = chassis.challenge;
    this.player = chassis.player;
    this.#clock = chassis.clock;
  }

  /** Frames since power-on. A view that reads this is redrawn every frame; `phase` is cheaper. */
  get frame(): number {
    return this.#clock.phase(1);
  }

  /** Whole periods since the frame `since`, up to `most`. With it a view blinks or animates while the program sleeps. */
  phase(period: number, since = 0, most = FOREVER): number {
    return this.#clock.phase(period, since, most);
  }

  now(): DateTime {
    return this.#clock.now();
  }

  /** That many seconds in frames, rounded up. */
  seconds(seconds: number): number {
    return framesIn(seconds * 1000, this.frameRate);
  }

  /** Lets frames pass. Input meanwhile is kept for later. */
  *wait(frames: number): Program {
    if (frames > 0) yield { until: this.#clock.frame + frames, input: false };
  }
}

/** The next input event, or undefined once the frame `deadline` has come. */
export function* nextEvent({ clock }: Chassis, deadline = FOREVER, hovers = false): Program<InputEvent | undefined> {
  if (deadline <= clock.frame) return undefined;
  return yield { until: deadline, input: true, hovers };
}
