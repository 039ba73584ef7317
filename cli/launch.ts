// Turns the project, and the flags that the commands share (--rom, --seed, --option, --file), into games and tapes that
// are ready to run.

import { existsSync } from 'node:fs';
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
  looksLikeLink,
  looksLikeTape,
  quote,
  type Rom,
  readTape,
  type Tape,
  TOO_BIG,
  withAdvice,
} from '../emulator/host.ts';
import { ROMS } from '../roms-src/catalogue.ts';
import type { RomFlags } from './flags.ts';
import { inputName, readInput } from './io/files.ts';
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

async function loadUserRoms(paths: readonly string[]): Promise<Rom[]> {
  return paths.length === 0 ? [] : (await import('./user-roms/load.ts')).loadUserRoms(paths);
}

const isBuiltIn = (name: string | undefined): boolean => ROMS.some(({ id }) => id === name?.toLowerCase());

/** A command may be about one of Inkey's own games, so a fault in the project is kept until it matters. */
async function gamesOfProject(): Promise<Games> {
  let project: Project | undefined;
  try {
    project = findProject();
    const userRoms = await loadUserRoms(project?.roms ?? []);
    const twin = userRoms.find(({ id }) => isBuiltIn(id));
    if (!twin) return { project, userRoms };
    const reason = `Inkey has a game named ${quote(twin.id)}; choose another id, or replace that game with --rom`;
    throw new InputError(reason, { file: project?.roms[userRoms.indexOf(twin)] ?? '' });
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    return { project, userRoms: [], fault: error };
  }
}

/** `named` is the game that the command was given, if any. The project is left alone if that is one of Inkey's own. */
export async function setUp({ seed, option = [], file = [], rom = [] }: RomFlags, named?: string): Promise<Setup> {
  const games = rom.length > 0 || isBuiltIn(named) ? { userRoms: await loadUserRoms(rom) } : await gamesOfProject();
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

/** The user's games by their ids, and the project's programs by their paths. */
export function ownGames({ userRoms, project }: Setup): string[] {
  // The dot keeps a path that has no extension from being taken for an id.
  const programs = project?.programs.map((path) => (/[./\\]/.test(path) ? path : `./${path}`)) ?? [];
  return [...userRoms.map(({ id }) => id), ...programs];
}

/** What to run when a command names nothing. */
export function onlyGame(setup: Setup, command: string): string {
  if (setup.fault) throw setup.fault;
  const [game, ...others] = ownGames(setup);
  if (game !== undefined && others.length === 0) return game;
  if (game !== undefined) throw new InputError(`name a game: ${[game, ...others].join(' or ')}`);
  throw new InputError(`name a game; "inkey list" shows them, and "inkey ${command} --help" has an example`);
}

/** What messages call a link that was given in place of a file. */
export const LINK_NAME = 'link';

/** A file comes first, however it is named. */
export function isLinkArgument(word: string): boolean {
  return looksLikeLink(word) && !existsSync(word);
}

/** All that reading a tape needs. */
export type TapeSetup = Omit<Setup, 'userRoms'>;

/** The project's program that a tape opens without carrying it. */
function programOpenedBy({ header: { rom, options, files } }: Tape, project: Project | undefined): string | undefined {
  const { open } = options;
  if (!rom.language || open === undefined || files.has(open)) return undefined;
  return project?.programs.find((path) => basename(path).normalize() === open.normalize());
}

async function readEither(word: string, { roms, launch, project }: TapeSetup): Promise<Tape> {
  const [source, file] = isLinkArgument(word)
    ? [word, LINK_NAME]
    : [readInput(word, LIMITS.tapeBytes, TOO_BIG), inputName(word)];
  const isPlainlyTape = typeof source !== 'string' && looksLikeTape(String.fromCharCode(...source.subarray(0, 2048)));
  const read = isPlainlyTape ? readTape : (await import('./links.ts')).readLinked;
  let tape: Tape;
  try {
    tape = read(source, file, roms, launch);
  } catch (error) {
    // On a published site, each of the project's programs is a game of its own.
    if (!project || !(error instanceof InputError && error.code === 'unknown-rom')) throw error;
    const published = await (await import('./publishing/programs.ts')).publishedAs(error.subject, project);
    if (!published) throw error;
    return read(source, file, [published], launch);
  }
  const program = programOpenedBy(tape, project);
  if (program === undefined) return tape;
  return read(source, file, roms, { ...launch, files: new Map([...readFiles([program]), ...(launch.files ?? [])]) });
}

/** From a file, stdin or a link. A file may hold a link too. */
export async function loadTape(word: string, setup: TapeSetup): Promise<Tape> {
  try {
    return await readEither(word, setup);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'unknown-rom')) throw error;
    const advice = setup.project ? `${setup.project.file} names no such game.` : 'A game of your own needs --rom PATH.';
    throw setup.fault ?? new InputError(withAdvice(error.reason, advice), error.place);
  }
}
