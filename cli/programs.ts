// A program of the player's own, such as a BASIC listing, where a command takes a game.

import { basename, extname, relative } from 'node:path';
import {
  type Candidate,
  checkFileName,
  InputError,
  type Launch,
  LIMITS,
  megabytes,
  type Rom,
  romsForProgram,
  unknownWord,
} from '../emulator/host.ts';
import { inputName, readInput, statOf } from './io/files.ts';
import { isLinkArgument, type Setup } from './launch.ts';
import type { Project } from './project.ts';

export interface MachineFlag {
  readonly machine?: string;
}

const readProgram = (path: string): Uint8Array =>
  readInput(path, LIMITS.diskBytes, `a program's file is at most ${megabytes(LIMITS.diskBytes)}`);

function romsOn(roms: readonly Rom[], machine: string | undefined): Rom[] {
  const speakers = roms.filter(({ language }) => language);
  const chosen = speakers.filter((rom) => machine === undefined || rom.machine === machine.toLowerCase());
  if (chosen.length > 0) return chosen;
  throw new InputError(
    unknownWord(
      'machine',
      machine ?? '',
      speakers.map((rom) => rom.machine),
    ),
    { file: '--machine' },
  );
}

/** The flag, or else what the project says of one of its own programs. */
export function machineOf(path: string, project: Project | undefined, { machine }: MachineFlag): MachineFlag {
  return { machine: machine ?? (project?.programs.includes(relative('.', path)) ? project.machine : undefined) };
}

/** By its extension, or by how it starts: a tape, a link or a chain never starts with a numbered line. */
export function namesAProgram(path: string, { roms }: Setup, { machine }: MachineFlag): boolean {
  if (isLinkArgument(path)) return false;
  const extension = extname(path).toLowerCase();
  if (machine !== undefined || roms.some(({ language }) => language?.extensions.includes(extension))) return true;
  const file = statOf(path);
  if (extension === '.tape' || !file?.isFile() || file.size > LIMITS.diskBytes) return false;
  const start = Buffer.from(readProgram(path).subarray(0, 4096).filter(Boolean)).toString('latin1');
  return /^\W*(?:#.*\s+)*\d{1,4} *[a-z]{2}/i.test(start);
}

/** The machines that can run a file. If none can, it throws the file's faults. */
export async function machinesFor(
  path: string,
  roms: readonly Rom[],
  { machine }: MachineFlag,
): Promise<{ candidates: Candidate<Rom>[]; bytes: Uint8Array }> {
  const bytes = readProgram(path);
  return { candidates: await romsForProgram(romsOn(roms, machine), inputName(path), bytes), bytes };
}

export function onlyMachine(path: string, candidates: readonly Candidate<Rom>[]): Candidate<Rom> {
  const [candidate, another] = candidates;
  if (candidate && !another) return candidate;
  const flags = candidates.map(({ rom }) => `--machine ${rom.machine}`).join(' or ');
  throw new InputError(`this could be for either machine; choose with ${flags}`, { file: inputName(path) });
}

/** The ROM that runs a program, and a launch that puts the program on its disk and opens it. */
export async function launchOfProgram(
  path: string,
  { roms, launch, project }: Setup,
  flags: MachineFlag,
): Promise<{ rom: Rom; launch: Launch }> {
  const { candidates, bytes } = await machinesFor(path, roms, machineOf(path, project, flags));
  const open = checkFileName(path === '-' ? 'program' : basename(path), { file: path });
  const files = new Map(launch.files).set(open, bytes);
  return { rom: onlyMachine(path, candidates).rom, launch: { ...launch, files, options: { ...launch.options, open } } };
}
