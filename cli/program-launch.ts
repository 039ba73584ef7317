// A program of the player's own, such as a BASIC listing, where a command takes a game.

import { basename, extname } from 'node:path';
import { checkFileName, type Launch, LIMITS, type Rom } from '../emulator/host.ts';
import { statOf } from './io/files.ts';
import type { Setup } from './launch.ts';
import { isLinkArgument } from './load-tape.ts';
import { type MachineFlag, machineOf, machinesFor, onlyMachine, readProgram } from './program-files.ts';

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
