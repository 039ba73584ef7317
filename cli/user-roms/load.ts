// Loads the games that `--rom` or a project names. Those are the only ways in: a tape can never name code to load.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type Cartridge,
  defineRom,
  InputError,
  MACHINES,
  type MachineId,
  type MachineInfo,
  messageOf,
  type Rom,
  RomError,
  unknownWord,
} from '../../emulator/host.ts';
import { attempt } from '../io/files.ts';
import { redirectConsole } from '../io/log.ts';
import { compileRom } from './compile.ts';
import { unlessStuck, watchForLoops, withPulse } from './watchdog.ts';
import { whereThrown } from './where.ts';

function isRevision(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1;
}

function checkMachineRevision(revision: unknown, machine: MachineInfo): void {
  if (!isRevision(revision)) throw new Error('its machineRevision must be a whole number from 1');
  if (revision > machine.revision) {
    throw new Error(
      `its machineRevision is ${revision}, and this Inkey has revision ${machine.revision} of the ${machine.name}; it needs a newer Inkey`,
    );
  }
}

function checkRom(exported: unknown): Rom {
  const { id, title, machine, revision, machineRevision, load }: Partial<Record<keyof Rom, unknown>> = exported ?? {};
  if (typeof id !== 'string' || typeof title !== 'string' || typeof load !== 'function') {
    throw new Error(
      'its default export must be a ROM: export default defineRom({ id, title, machine, revision, load })',
    );
  }
  if (!Object.hasOwn(MACHINES, String(machine))) {
    throw new Error(unknownWord('machine', String(machine), Object.keys(MACHINES)));
  }
  if (!isRevision(revision)) throw new Error('its revision must be a whole number from 1');
  if (machineRevision !== undefined) checkMachineRevision(machineRevision, MACHINES[machine as MachineId]);
  defineRom(exported as Parameters<typeof defineRom>[0]);
  return exported as Rom;
}

/** Reports an error thrown while the game's code loads as a crash of the game, and not as a fault in Inkey. */
function blamingTheGame(rom: Rom): Rom {
  /** A module that was stopped half way cannot be loaded again. */
  let stuck: RomError | undefined;
  const load = async (): Promise<unknown> => {
    if (stuck) throw stuck;
    try {
      return withPulse((await unlessStuck<unknown>(async () => rom.load())) as Cartridge['boot']);
    } catch (error) {
      if (error instanceof RomError) {
        stuck = error;
        throw error;
      }
      throw new RomError(`${rom.title} failed to load: ${messageOf(error)}`, undefined, { cause: error });
    }
  };
  return { ...rom, load } as Rom;
}

/** The compiled code goes through a temporary file, because Node applies source maps only to files. */
async function loadUserRom(path: string): Promise<Rom> {
  const code = await compileRom(path, 'node');
  const folder = attempt('write there', tmpdir(), () => mkdtempSync(join(tmpdir(), 'inkey-')));
  try {
    const file = join(folder, 'rom.mjs');
    writeFileSync(file, code);
    return blamingTheGame(checkRom((await unlessStuck(() => import(pathToFileURL(file).href))).default));
  } catch (error) {
    if (error instanceof RomError) throw error;
    const lacking = /export named '(.+)'|Named export '(.+?)'/.exec(messageOf(error));
    if (lacking) throw new InputError(`it imports ${lacking[1] ?? lacking[2]}, which is not exported`, { file: path });
    throw new InputError(messageOf(error), whereThrown(error) ?? { file: path });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `timeout` is as for `watchForLoops`. */
export async function loadUserRoms(paths: readonly string[], timeout?: number): Promise<Rom[]> {
  process.setSourceMapsEnabled(true);
  redirectConsole();
  if (paths.length > 0) watchForLoops(timeout);
  const roms: Rom[] = [];
  for (const path of paths) roms.push(await loadUserRom(path));
  return roms;
}
