// Loads games of one's own. Only `--rom` leads here: nothing in a tape names code.

import { Console } from 'node:console';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  defineRom,
  InputError,
  MACHINES,
  messageOf,
  quote,
  type Rom,
  RomError,
  unknownWord,
} from '../../emulator/host.ts';
import { attempt } from '../io/files.ts';
import { compileRom } from './compile.ts';
import { whereThrown } from './where.ts';

function checkRom(exported: unknown): Rom {
  const { id, title, machine, revision, load }: Partial<Record<keyof Rom, unknown>> = exported ?? {};
  if (typeof id !== 'string' || typeof title !== 'string' || typeof load !== 'function') {
    throw new Error(
      'its default export must be a ROM: export default defineRom({ id, title, machine, revision, load })',
    );
  }
  if (!Object.hasOwn(MACHINES, String(machine))) {
    throw new Error(unknownWord('machine', String(machine), Object.keys(MACHINES)));
  }
  if (!Number.isInteger(revision) || Number(revision) < 1)
    throw new Error('its revision must be a whole number from 1');
  defineRom(exported as Parameters<typeof defineRom>[0]);
  return exported as Rom;
}

/** A fault while its code loads is the game's, like any later one. */
function blamingTheGame(rom: Rom): Rom {
  const load = async (): Promise<unknown> => {
    try {
      return await rom.load();
    } catch (error) {
      throw new RomError(`${rom.title} failed to load: ${messageOf(error)}`, undefined, { cause: error });
    }
  };
  return { ...rom, load } as Rom;
}

/** By way of a file, since Node applies no source map to a module from anywhere else. */
async function loadOwnRom(path: string): Promise<Rom> {
  const code = await compileRom(path, 'node');
  const folder = attempt('write there', tmpdir(), () => mkdtempSync(join(tmpdir(), 'inkey-')));
  try {
    const file = join(folder, 'rom.mjs');
    writeFileSync(file, code);
    return blamingTheGame(checkRom((await import(pathToFileURL(file).href)).default));
  } catch (error) {
    const lacking = /export named '(.+)'|Named export '(.+?)'/.exec(messageOf(error));
    if (lacking) throw new InputError(`it imports ${lacking[1] ?? lacking[2]}, which is not exported`, { file: path });
    throw new InputError(messageOf(error), whereThrown(error) ?? { file: path });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function loadOwnRoms(paths: readonly string[]): Promise<Rom[]> {
  process.setSourceMapsEnabled(true);
  // What a game logs is no result, and would spoil --json.
  globalThis.console = new Console(process.stderr);
  const roms: Rom[] = [];
  for (const path of new Set(paths)) {
    const rom = await loadOwnRom(path);
    if (roms.some(({ id }) => id === rom.id)) {
      throw new InputError(`an earlier --rom has the id ${quote(rom.id)} too`, { file: path });
    }
    roms.push(rom);
  }
  return roms;
}
