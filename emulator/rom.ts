// A ROM is a game: a catalogue entry of plain data, and a program that is loaded only when it runs.

import type { Box } from './core/geometry.ts';
import type { Key } from './core/keys.ts';
import { checkSpecs, type OptionSpecs } from './core/options.ts';
import type { Program } from './core/program.ts';
import type { Faces, MachineId } from './machines.ts';

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [field: string]: Json };

/** Something that can be passed on just now. It becomes a link whose tape has only a header. */
export interface Share {
  /** What the link carries, in the player's terms: "Deal 1234", "The chain, 12 remixes". */
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The player has asked, inside the game, to send it: the host brings it forward. */
  readonly offered?: boolean;
}

/** A button for fingers. It sends an ordinary key. */
export interface Action {
  readonly label: string;
  readonly key: Key;
}

/** A part of the display to enlarge for a finger. */
export interface Zoom extends Box {
  /** It is a magnifying glass: worth having beside the whole display, but never in its place. */
  readonly onlyBeside?: boolean;
}

/** A game that has been switched on. Only `run` may change anything: hosts ask the rest when they like. */
export interface Game {
  run(): Program;
  /** A small summary, defined on every screen. */
  state(): JsonObject;
  /** The paths in `state()` that `sync` marks hash, such as `players.*.score`. Fixed for a revision. */
  readonly syncFields: readonly string[];
  /** Whether everything worth keeping is on the disk, so that a new tape would lose nothing. */
  atRest?(): boolean;
  shares?(): readonly Share[];
  actions?(): readonly Action[];
  /** The part of the display that a finger has to hit just now. */
  zoom?(): Zoom | undefined;
  /** Sentences for a screen reader, where the screen's text alone does not tell the position. */
  describe?(): readonly string[];
}

/** Switches a game on. An InputError thrown here is reported as a bad option, not as a crash. */
export type Boot<Machine extends MachineId> = (machine: Faces[Machine]) => Game;

export interface RomFor<Machine extends MachineId> {
  /** Lower-case letters, digits and hyphens. Tapes, URLs and saves know the game by it. */
  readonly id: string;
  readonly title: string;
  readonly machine: Machine;
  /** Raised by any change in behaviour. The program keeps the old behaviour for tapes that name an older one. */
  readonly revision: number;
  readonly options?: OptionSpecs;
  /** One sentence on what the game is. */
  readonly summary?: string;
  /** One sentence on where it comes from. */
  readonly origin?: string;
  /** A few short paragraphs, shown beside the screen. */
  readonly howToPlay?: readonly string[];
  /** A tape that shows the game off. */
  demo?(): Promise<string>;
  load(): Promise<Boot<Machine>>;
}

export type Rom = { [Machine in MachineId]: RomFor<Machine> }[MachineId];

export function defineRom<Machine extends MachineId>(rom: RomFor<Machine>): RomFor<Machine> {
  if (!/^[a-z0-9][a-z0-9-]{0,39}$/.test(rom.id)) {
    throw new Error(`A ROM's id is up to 40 lower-case letters, digits and hyphens, unlike "${rom.id}"`);
  }
  checkSpecs(rom.options ?? {});
  return rom;
}
