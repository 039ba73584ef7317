// Drives a game headless from code. It is a live deck, so whatever it does is on its tape.

import { parseDateTime } from '../core/calendar.ts';
import type { Challenge, Person } from '../core/challenge.ts';
import { checkFileName, toBytes } from '../core/disk.ts';
import { enlarge, type Picture } from '../core/display.ts';
import type { JsonObject, Share } from '../core/game.ts';
import type { Sound } from '../core/sound.ts';
import { InputError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import type { Tape } from '../tape/tape.ts';
import { writeString } from '../text/lines.ts';
import { quote } from '../text/words.ts';
import { Deck } from './deck.ts';
import { readTapeOrLink } from './opening.ts';

/** What a tape's header would say. */
export interface DriveOptions {
  /** A tape, a recording or a link, which is played first. The other options override its header. */
  readonly tape?: string | Uint8Array;
  readonly seed?: number;
  /** As in `1998-09-04 09:00:00`. */
  readonly clock?: string;
  readonly options?: Readonly<Record<string, string | number>>;
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Switches on as if the player had accepted this. */
  readonly challenge?: Challenge;
  readonly player?: Person;
}

export interface Driver {
  /** Frames since power-on. */
  readonly frame: number;
  /** Runs lines of a tape: any but a header's. A check that fails throws. */
  play(lines: string): Driver;
  press(...keys: string[]): Driver;
  type(text: string): Driver;
  click(label: string): Driver;
  wait(frames: number): Driver;
  state(): JsonObject;
  /** The text on the screen. */
  lines(): string[];
  picture(): Picture;
  /** The sounds made since they were last taken. */
  takeSounds(): Sound[];
  /** The disk, in the form that `drive` takes: pass it on for a power cycle. */
  files(): Record<string, Uint8Array>;
  /** What the game could send just now. */
  shares(): readonly Share[];
  /** The recording so far. */
  tape(): string;
}

function launchOf({ seed, clock, options = {}, files = {}, challenge, player }: DriveOptions): Launch {
  const date = clock === undefined ? undefined : parseDateTime(clock);
  if (clock !== undefined && !date) throw new InputError(`${quote(clock)} is not a date and time, year first`);
  const named = Object.entries(files).map(([name, content]) => [checkFileName(name), toBytes(content)] as const);
  const words = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return { seed, clock: date, options: Object.fromEntries(words), files: new Map(named), challenge, player };
}

function tapeFor(rom: Rom, source: string | Uint8Array, launch: Launch): Tape {
  try {
    return readTapeOrLink(source, 'tape', [rom], launch);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'unknown-rom')) throw error;
    throw new InputError(`the tape is for ${quote(error.subject ?? '')}, not ${quote(rom.id)}`);
  }
}

/** A live deck at the end of a tape. */
async function afterTape(rom: Rom, source: string | Uint8Array, launch: Launch): Promise<Deck> {
  if (typeof source === 'string' && /^[^\n=]+\.tape$/i.test(source))
    throw new InputError(`drive takes a tape's content, not its path: write tape: readFileSync(${quote(source)})`);
  const deck = await Deck.replay(tapeFor(rom, source, launch));
  deck.seek();
  deck.goLive();
  return deck;
}

/** Switches a game on. */
export async function drive(rom: Rom, options: DriveOptions = {}): Promise<Driver> {
  const launch = launchOf(options);
  const deck = await (options.tape === undefined ? Deck.record(rom, launch) : afterTape(rom, options.tape, launch));
  const driver: Driver = {
    get frame() {
      return deck.frame;
    },
    play(lines) {
      deck.perform(lines);
      return driver;
    },
    press: (...keys) => driver.play(keys.map((key) => `press ${writeString(key)}`).join('\n')),
    type: (text) => driver.play(`type ${writeString(text)}`),
    click: (label) => driver.play(`click ${writeString(label)}`),
    wait: (frames) => driver.play(`wait ${frames}`),
    state: () => deck.state(),
    lines: () => deck.lines(),
    picture: () => enlarge(deck.picture(), 1),
    takeSounds: () => deck.takeSounds(),
    files: () => Object.fromEntries(Array.from(deck.files, ([name, bytes]) => [name, bytes.slice()])),
    shares: () => deck.shares(),
    tape: () => deck.tape(),
  };
  return driver;
}
