// Turns the flags that the commands share (--rom, --seed, --option, --file) into games and tapes that are ready to run.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import {
  checkFileName,
  DISK_FULL,
  Drive,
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

export interface Setup {
  /** The games named by `--rom`. */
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

export async function setUp({ seed, option = [], file = [], rom = [] }: RomFlags): Promise<Setup> {
  const userRoms = rom.length === 0 ? [] : await (await import('./user-roms/load.ts')).loadUserRoms(rom);
  return {
    userRoms,
    roms: withCatalogue(userRoms),
    launch: { seed, options: Object.fromEntries(option), files: readFiles(file) },
  };
}

/** Whether the flags left the game to start as it would by itself. */
export function isPlain({ seed, options = {}, files }: Launch): boolean {
  return seed === undefined && Object.keys(options).length === 0 && !files?.size;
}

/** The game to run when a command names none. */
export function onlyUserRom({ userRoms }: Setup, command: string): Rom {
  const [rom, another] = userRoms;
  if (rom && !another) return rom;
  throw new InputError(`name a game; "inkey list" shows them, and "inkey ${command} --help" has an example`);
}

/** What messages call a link that was given in place of a file. */
export const LINK_NAME = 'link';

/** A file comes first, however it is named. */
export function isLinkArgument(word: string): boolean {
  return looksLikeLink(word) && !existsSync(word);
}

async function readEither(word: string, { roms, launch }: Pick<Setup, 'roms' | 'launch'>): Promise<Tape> {
  const [source, file] = isLinkArgument(word)
    ? [word, LINK_NAME]
    : [readInput(word, LIMITS.tapeBytes, TOO_BIG), inputName(word)];
  const isPlainlyTape = typeof source !== 'string' && looksLikeTape(String.fromCharCode(...source.subarray(0, 2048)));
  return (isPlainlyTape ? readTape : (await import('./links.ts')).readLinked)(source, file, roms, launch);
}

/** From a file, stdin or a link. A file may hold a link too. */
export async function loadTape(word: string, setup: Pick<Setup, 'roms' | 'launch'>): Promise<Tape> {
  try {
    return await readEither(word, setup);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'unknown-rom')) throw error;
    throw new InputError(withAdvice(error.reason, 'A game of your own needs --rom PATH.'), error.place);
  }
}
