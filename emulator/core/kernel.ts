// One machine, switched on, running one game. It wakes the program for the frames and the input that it
// waits for, and skips everything between.

import type { Place } from '../errors.ts';
import { unknownWord } from '../text/words.ts';
import { type Checkpoints, deepCopy, fieldsAsPart, type Restorable } from './checkpoint.ts';
import { Clipboard } from './clipboard.ts';
import { Clock } from './clock.ts';
import { Drive } from './disk.ts';
import type { Display } from './display.ts';
import type { Game, Hints, Share } from './game.ts';
import { digest, HASH_START, hashNumber, hashText } from './hash.ts';
import { type Edge, Input } from './input.ts';
import { FOREVER, type Hardware } from './machine.ts';
import type { Cartridge, Insertion, PowerOn } from './power-on.ts';
import type { InputEvent, Program, Wait } from './program.ts';
import { Random } from './random.ts';
import type { Sound } from './sound.ts';
import { canonicalJson, fieldsOf, valueAt } from './state-path.ts';

/** A whole kernel at one moment. It can be started from any number of times. */
export interface Checkpoint {
  /** The states of the kernel's parts, of the machine's, and of the game. */
  readonly states: { readonly parts: readonly unknown[]; readonly game: unknown };
  readonly restoreDrive: (drive: Drive) => void;
  /** What the game must be waiting for, and its sync hash, once it has resumed. */
  readonly fingerprint: string;
}

/** What goes into a sync hash. */
export interface SyncParts {
  readonly frame: number;
  readonly input: number;
  readonly random: number;
  readonly fields: readonly { readonly name: string; readonly json: string }[];
}

const ENDED: Wait = { until: FOREVER, input: true };
/** Older sounds are dropped, so that they do not pile up under a host that never plays them. */
const SOUNDS_KEPT = 32;
/** A tape can pile up a million events while a program is not listening. They are handed over this many at a time. */
const EVENTS_AT_ONCE = 64;

function detailOf(edge: Edge): string {
  if (edge.type === 'paste') return edge.text;
  if (edge.type === 'scroll') return `${edge.x} ${edge.y} ${edge.rows}`;
  return 'key' in edge ? edge.key : 'button' in edge ? edge.button : '';
}

export class Kernel {
  readonly clock: Clock;
  readonly input: Input;
  readonly clipboard: Clipboard;
  readonly drive: Drive;
  readonly display: Display;
  readonly game: Game;
  readonly sounds: Sound[] = [];
  readonly notices = new Set<string>();
  /** All that the game has disclosed. */
  readonly disclosed = { names: new Set<string>(), spoils: new Set<string>() };
  /** The last share that the game has offered, until a host takes it. */
  offered: Share | undefined;
  /** Whether the program has more input to take on this frame. Until `catchUp` has given it all, nothing else may happen. */
  isBehind = false;
  readonly #random: Random;
  readonly #hardware: Hardware<unknown>;
  #program!: Program;
  readonly #syncPaths: readonly (readonly string[])[];
  #wait = ENDED;
  #inputHash = HASH_START;
  /** A held key repeats once the program has woken and has caught up. */
  #mayRepeat = false;

  constructor({ machine, build, boot }: Cartridge, start: PowerOn, onChapter: (name: string, frame: number) => void) {
    this.clock = new Clock(machine.frameRate(start.options), start.clock);
    this.input = new Input(machine);
    this.clipboard = new Clipboard(this.input, start.options.clipboard === 'host');
    this.drive = new Drive((notice) => this.notices.add(notice));
    for (const [name, bytes] of start.files) this.drive.insert(name, bytes);
    this.#random = new Random(start.seed);
    this.#hardware = build({
      clock: this.clock,
      input: this.input,
      clipboard: this.clipboard,
      disk: this.drive,
      random: this.#random,
      options: start.options,
      romRevision: start.revision,
      machineRevision: start.machineRevision,
      chapter: (name) => onChapter(name, this.clock.frame),
      challenge: start.challenge,
      player: start.player,
      disclose: ({ names = [], spoils }) => {
        for (const name of names) this.disclosed.names.add(name);
        if (spoils !== undefined) this.disclosed.spoils.add(spoils);
      },
      offer: (share) => {
        this.offered = share;
      },
      play: (sound) => {
        if (this.sounds.push(sound) > SOUNDS_KEPT) this.sounds.shift();
      },
    });
    this.display = this.#hardware.display;
    this.game = boot(this.#hardware.face);
    if (!Array.isArray(this.game.syncFields)) throw new TypeError('its Game has no syncFields, a list of paths');
    this.#syncPaths = this.game.syncFields.map((field) => field.split('.'));
  }

  /** Runs the program up to its first wait. */
  start(): void {
    this.#begin(this.game.run.bind(this.game));
    // A misspelt sync field would always hash as null, and correcting it later would break recorded tapes.
    const known = fieldsOf(this.game.state());
    const [stray] = this.#syncPaths.find(([field = '']) => !known.includes(field)) ?? [];
    if (stray !== undefined) throw new TypeError(`syncFields has an ${unknownWord('field of state()', stray, known)}`);
  }

  /** Undefined if the game or the machine cannot give one just now. */
  checkpoint(): Checkpoint | undefined {
    const parts = this.#parts();
    const game = parts && !this.isBehind ? this.game.checkpoints?.state() : undefined;
    if (!parts || game === undefined) return undefined;
    const states = deepCopy({ parts: parts.map((part) => part.state()), game });
    return { states, restoreDrive: this.drive.checkpoint(), fingerprint: this.#fingerprint() };
  }

  /** In place of `start`, goes on from a checkpoint of a kernel that was switched on in the same way. */
  startFrom({ states, restoreDrive, fingerprint }: Checkpoint): void {
    const { parts, game } = deepCopy(states);
    for (const [at, part] of (this.#parts() ?? []).entries()) part.restore(parts[at]);
    restoreDrive(this.drive);
    this.#begin(() => (this.game.checkpoints as Checkpoints).resume(game));
    const found = this.#fingerprint();
    if (found !== fingerprint)
      throw new TypeError(`its checkpoint was taken ${fingerprint}, but \`resume\` left it ${found}`);
  }

  /** Where a hint comes from: the game if it has a method for it, and otherwise the scene in front. */
  sourceOf(hint: keyof Hints): Hints {
    return typeof this.game[hint] === 'function' ? this.game : (this.#hardware.hints ?? {});
  }

  /** Whether the program is waiting for a time to come, so that the frames that pass matter to it. */
  get isTimed(): boolean {
    return this.#wait.until !== FOREVER;
  }

  /** Whether the program is waiting for input. Otherwise input is kept for whatever it does next. */
  get isListening(): boolean {
    return this.#wait.input;
  }

  get scene(): unknown {
    return this.#hardware.scene?.();
  }

  /** The frame at which the program next runs, if no input comes first. */
  get nextWake(): number {
    const wake = this.#wait.input ? Math.min(this.#wait.until, this.input.repeatAt) : this.#wait.until;
    return Math.max(wake, this.clock.frame + 1);
  }

  /** The one way that time passes. It stops at `frame`, or after the program has next run if that is sooner. */
  runTowards(frame: number): void {
    const wake = this.nextWake;
    this.clock.frame = Math.min(frame, wake);
    if (wake > frame) return;
    if (this.#wait.until <= wake) this.#resume(undefined);
    this.#mayRepeat = true;
    if (!this.isBehind) this.#repeatKey();
  }

  /** Hands over some more of the input that has piled up. */
  catchUp(): void {
    this.#deliver();
    if (!this.isBehind && this.#mayRepeat) this.#repeatKey();
  }

  /** The one way in to a machine, for live play and replay alike. `place` is for the error if a file does not fit. */
  feed(input: Edge | Insertion, place?: Place): void {
    if (input.type === 'move') this.#move(input.x, input.y);
    else if (input.type === 'clock') this.clock.setDate(input.date);
    else if (input.type === 'file') this.#dropFile(input.name, input.bytes, place);
    else if (input.type === 'disk') this.#changeDisk(input.name, input.bytes, place);
    else if (this.input.accepts(input)) {
      this.#inputHash = hashText(this.#hashOfNow(input.type), detailOf(input));
      this.input.apply(input, this.clock.frame);
      this.#deliver();
    }
  }

  /** What a `sync` line holds: a hash of the input so far, the frame, the random state and the game's `syncFields`. */
  syncHash(): string {
    const state = this.game.state();
    let hash = hashNumber(this.#inputHash, this.clock.frame);
    hash = hashNumber(hashNumber(hash, this.#random.state), this.#hardware.randomState?.() ?? 0);
    for (const path of this.#syncPaths) hash = hashText(hash, canonicalJson(valueAt(state, path)));
    return digest(hash);
  }

  syncParts(): SyncParts {
    const state = this.game.state();
    return {
      frame: this.clock.frame,
      input: this.#inputHash,
      random: hashNumber(hashNumber(HASH_START, this.#random.state), this.#hardware.randomState?.() ?? 0),
      fields: this.#syncPaths.map((path) => ({ name: path.join('.'), json: canonicalJson(valueAt(state, path)) })),
    };
  }

  /** A machine that runs its game again, after a report, does so with `run`. */
  #begin(first: () => Program): void {
    const runs = [first];
    this.#program = this.#hardware.supervise?.(() => runs.pop()?.() ?? this.game.run()) ?? first();
    this.#resume(undefined);
  }

  #parts(): Restorable[] | undefined {
    const { clock, input, clipboard } = this;
    const ofMachine = this.#hardware.parts?.();
    const inputHash: Restorable<number> = {
      state: () => this.#inputHash,
      restore: (hash) => {
        this.#inputHash = hash;
      },
    };
    const random = fieldsAsPart(this.#random, 'state');
    const held = fieldsAsPart(input, 'keys', 'pressedAt', 'buttons', 'pointer', 'typing');
    const disclosed = fieldsAsPart(this.disclosed, 'names', 'spoils');
    return ofMachine && [clock.part, input.part, held, clipboard.part, inputHash, random, disclosed, ...ofMachine];
  }

  #fingerprint(): string {
    const { until, input, hovers } = this.#wait;
    const orInput = input ? ` or ${hovers ? 'any ' : ''}input` : '';
    return `waiting for frame ${until}${orInput}, with the sync hash ${this.syncHash()}`;
  }

  #move(x: number, y: number): void {
    if (!this.input.acceptsMove(x, y)) return;
    this.#inputHash = hashNumber(hashNumber(this.#hashOfNow('move'), x), y);
    // A program that is not listening just now gets the move later, since its next screen may follow the mouse.
    if (this.input.move(x, y, this.#wait.hovers ?? !this.#wait.input)) this.#deliver();
    else this.clock.touch();
  }

  #dropFile(name: string, bytes: Uint8Array, place?: Place): void {
    this.drive.insert(name, bytes, place);
    // Only the name is hashed, so that a link may leave out a file that was never read.
    this.#inputHash = hashText(this.#hashOfNow('file'), name);
    this.input.post({ type: 'file', name });
    this.#deliver();
  }

  #changeDisk(name: string, bytes: Uint8Array | undefined, place?: Place): void {
    this.#inputHash = hashText(this.#hashOfNow('disk'), name);
    this.drive.swap(name, bytes, place);
    this.clock.touch();
  }

  #hashOfNow(kind: string): number {
    return hashText(hashNumber(this.#inputHash, this.clock.frame), kind);
  }

  #repeatKey(): void {
    this.#mayRepeat = false;
    if (!this.#wait.input || this.input.repeatAt > this.clock.frame) return;
    this.input.postRepeat(this.clock.frame);
    this.#deliver();
  }

  #deliver(): void {
    this.clock.touch();
    this.isBehind = false;
    const event = this.#wait.input ? this.input.take() : undefined;
    if (event) this.#resume(event);
  }

  #resume(first: InputEvent | undefined): void {
    let event = first;
    let events = 0;
    do {
      const step = this.#program.next(event);
      this.#wait = step.done ? ENDED : step.value;
      this.isBehind = this.#wait.input && ++events === EVENTS_AT_ONCE;
      event = this.#wait.input && !this.isBehind ? this.input.take() : undefined;
    } while (event);
    // A wait that ends between two frames, as `wait(2.5)` does, ends on the later one.
    if (!Number.isInteger(this.#wait.until) && this.#wait.until !== FOREVER) {
      if (Number.isNaN(Number(this.#wait.until)))
        throw new TypeError('The program yielded something that is not a wait; write yield*, not yield');
      this.#wait = { ...this.#wait, until: Math.ceil(this.#wait.until) };
    }
    this.clock.touch();
  }
}
