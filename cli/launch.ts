// Turns the project, and the flags that the commands share (--rom, --seed, --option, --file), into games that are
// ready to run.

import { basename } from 'node:path';
import {
  checkFileName,
  DISK_FULL,
  Drive,
  findRom,
  InkeyError,
  InputError,
  type Launch,
  LIMITS,
  quote,
  type Rom,
} from '../emulator/host.ts';
import { ROMS } from '../roms-src/catalogue.ts';
import type { RomFlags } from './flags.ts';
import { readInput } from './io/files.ts';
import type { OwnGames } from './own-games.ts';
import { findProject, type Project } from './project.ts';

export interface Setup {
  /** The project that the command is in, unless `--rom` was given. */
  readonly project?: Project;
  /** Why the project, or its games, could not be loaded. */
  readonly fault?: InkeyError;
  /** The games named by `--rom`, or else by the project. */
  readonly userRoms: readonly Rom[];
  /** The user's games, then the catalogue's. A user's game replaces one with the same id. */
  readonly roms: readonly Rom[];
  readonly launch: Launch;
}

function readFiles(paths: readonly string[]): Map<string, Uint8Array> {
  const drive = new Drive();
  for (const path of paths) {
    const name = checkFileName(basename(path), { file: path });
    if (drive.files.has(name)) throw new InputError(`an earlier --file is named ${quote(name)} too`, { file: path });
    drive.insert(name, readInput(path, LIMITS.diskBytes, DISK_FULL), { file: path });
  }
  return new Map(drive.files);
}

function withCatalogue(userRoms: readonly Rom[]): Rom[] {
  return [...userRoms, ...ROMS.filter(({ id }) => !userRoms.some((rom) => rom.id === id))];
}

type Games = Pick<Setup, 'project' | 'userRoms' | 'fault'>;

async function load(own: OwnGames | undefined, timeout: number | undefined): Promise<Rom[]> {
  if (!own || own.roms.length + own.programs.length === 0) return [];
  return (await import('./own-games.ts')).loadOwnGames(own, timeout);
}

const isBuiltIn = (name: string | undefined): boolean => ROMS.some(({ id }) => id === name?.toLowerCase());

/** A command may be about one of Inkey's own games, so a fault in the project is kept until it matters. */
async function gamesOfProject(timeout: number | undefined): Promise<Games> {
  let project: Project | undefined;
  try {
    project = findProject();
    return { project, userRoms: await load(project, timeout) };
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    return { project, userRoms: [], fault: error };
  }
}

interface Purpose {
  /** The game that the command was given. The project is left alone if that is one of Inkey's own. */
  readonly named?: string;
  /** Seconds that a user's game may run without yielding, or 0 for no limit. */
  readonly timeout?: number;
}

export async function setUp(flags: RomFlags, { named, timeout }: Purpose = {}): Promise<Setup> {
  const { seed, option = [], file = [], rom = [] } = flags;
  const games =
    rom.length > 0 || isBuiltIn(named)
      ? { userRoms: await load({ roms: [...new Set(rom)], programs: [] }, timeout) }
      : await gamesOfProject(timeout);
  return {
    ...games,
    roms: withCatalogue(games.userRoms),
    launch: { seed, options: Object.fromEntries(option), files: readFiles(file) },
  };
}

/** A game that cannot be found may be the one that did not load, and then that is the error. */
export function findGame({ roms, fault }: Setup, id: string): Rom {
  if (fault && !isBuiltIn(id)) throw fault;
  return findRom(roms, id);
}

/** Whether the flags left the game to start as it would by itself. */
export function isPlain({ seed, options = {}, files }: Launch): boolean {
  return seed === undefined && Object.keys(options).length === 0 && !files?.size;
}

/** The id of the game to run when a command names none. */
export function onlyGame({ userRoms, fault }: Setup, command: string): string {
  if (fault) throw fault;
  const [id, ...others] = userRoms.map((rom) => rom.id);
  if (id !== undefined && others.length === 0) return id;
  if (id !== undefined) throw new InputError(`name a game: ${[id, ...others].join(' or ')}`);
  throw new InputError(`name a game; "inkey list" shows them, and "inkey ${command} --help" has an example`);
}
