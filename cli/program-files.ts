// Reads the file of a program, such as a BASIC listing, and finds the machine that it is for.

import { relative } from 'node:path';
import {
  type Candidate,
  InputError,
  LIMITS,
  megabytes,
  type Rom,
  romsForProgram,
  unknownWord,
} from '../emulator/host.ts';
import { inputName, readInput } from './io/files.ts';
import type { Project } from './project.ts';

export interface MachineFlag {
  readonly machine?: string;
}

export const readProgram = (path: string): Uint8Array =>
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
