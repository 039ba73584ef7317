// A ROM is a game: a catalogue entry of plain data, and a program that is loaded only when it runs.

import type { ChallengeSupport } from './challenge/rules.ts';
import type { Game } from './core/game.ts';
import { checkSpecs, type OptionSpecs } from './core/options.ts';
import type { LanguageSupport } from './language.ts';
import type { Faces, MachineId } from './machines.ts';

/** Switches a game on. An InputError thrown here is reported as a bad option, not as a crash. */
export type Boot<Machine extends MachineId> = (machine: Faces[Machine]) => Game;

export interface RomFor<Machine extends MachineId> {
  /** Lower-case letters, digits and hyphens. Tapes, URLs and saves know the game by it. */
  readonly id: string;
  readonly title: string;
  readonly machine: Machine;
  /** Raised by any change in behaviour. The program keeps the old behaviour for tapes that name an older one. */
  readonly revision: number;
  /** The revision of the machine that the game was written for, and that its new tapes use. The default is 1. */
  readonly machineRevision?: number;
  readonly options?: OptionSpecs;
  /** One sentence on what the game is. */
  readonly summary?: string;
  /** One sentence on where it comes from. */
  readonly origin?: string;
  /** A few short paragraphs, shown beside the screen. */
  readonly howToPlay?: readonly string[];
  /** With this, links to the game are challenges: they are played on the player's own disk, and carry results. */
  readonly challenges?: ChallengeSupport;
  /** With this, it runs the player's own programs. */
  readonly language?: LanguageSupport;
  /** The file of a reconstruction of the game's lost program, among the `listings` of its machine's language. */
  readonly lostListing?: string;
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
