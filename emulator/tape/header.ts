// The top of a tape: which game, and the state of the world when it is switched on.

import type { DateTime } from '../core/calendar.ts';
import type { Challenge, Person } from '../core/challenge.ts';
import type { Files } from '../core/disk.ts';
import { checkOption, type Options } from '../core/options.ts';
import { InputError, type Place } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { unknownWord } from '../text/words.ts';

/** What a host or a tape may say about power-on. */
export interface Launch {
  readonly seed?: number;
  readonly clock?: DateTime;
  readonly options?: Options;
  readonly files?: Files;
  readonly challenge?: Challenge;
  /** Who is playing the challenge. */
  readonly player?: Person;
}

export interface Header extends Launch {
  /** Of the tape language. */
  readonly version?: number;
  readonly rom: Rom;
  readonly revision: number;
  readonly machineRevision: number;
  /** Only those that were given, checked and in their standard spelling. */
  readonly options: Options;
  readonly files: Files;
}

export function findRom(roms: readonly Rom[], id: string, place?: Place): Rom {
  const rom = roms.find((known) => known.id === id.toLowerCase());
  if (rom) return rom;
  const ids = roms.map((known) => known.id);
  throw new InputError(unknownWord('ROM', id, ids), place, { code: 'unknown-rom', subject: id });
}

export function newHeader(rom: Rom, launch: Launch = {}): Header {
  const { revision, machineRevision = 1 } = rom;
  return amendHeader({ rom, revision, machineRevision, options: {}, files: new Map() }, launch);
}

/** A copy of the header, in which anything that `launch` gives replaces what was there. */
export function amendHeader(header: Header, launch: Launch): Header {
  const specs = optionsOf(header.rom);
  const options = Object.entries(launch.options ?? {}).map(([name, value]) => checkOption(specs, name, value));
  return {
    ...header,
    seed: launch.seed ?? header.seed,
    clock: launch.clock ?? header.clock,
    challenge: launch.challenge ?? header.challenge,
    player: launch.player ?? header.player,
    options: { ...header.options, ...Object.fromEntries(options) },
    files: new Map([...header.files, ...(launch.files ?? [])]),
  };
}
