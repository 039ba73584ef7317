// A project is a folder whose package.json names games under "inkey". Inside one, no command needs `--rom`.

import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { decodeText, InputError, LIMITS, megabytes, messageOf, quote, unknownWord } from '../emulator/host.ts';
import { ROMS } from '../roms-src/catalogue.ts';
import { readInput } from './io/files.ts';

/** Its paths start from the working folder, as those on a command line do. The files need not exist. */
export interface Project {
  readonly folder: string;
  /** Its package.json. */
  readonly file: string;
  /** What a built site calls itself. */
  readonly title?: string;
  /** Modules that export a game. */
  readonly roms: readonly string[];
  /** BASIC programs. */
  readonly programs: readonly string[];
  /** Stands for `--machine`, for those programs. */
  readonly machine?: string;
}

const SETTINGS = ['title', 'roms', 'programs', 'machine'];
/** Where the first release's `inkey new` put the game. Its projects have no settings. */
const USUAL_ROM = 'src/rom.ts';

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

export function nearestPackage(from: string): string | undefined {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    if (existsSync(join(folder, 'package.json'))) return relative('.', join(folder, 'package.json'));
    if (folder === dirname(folder)) return undefined;
  }
}

/** A package.json that never mentions Inkey is none of its business, sound or not. */
function readPackage(file: string): Fields {
  const bytes = readInput(file, LIMITS.diskBytes, `a package.json is at most ${megabytes(LIMITS.diskBytes)}`);
  const text = decodeText(bytes, file);
  if (!text.includes('"inkey"')) return {};
  try {
    const fields: unknown = JSON.parse(text);
    return isObject(fields) ? fields : {};
  } catch (error) {
    const at = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = at === undefined ? undefined : text.slice(0, Number(at)).split('\n').length;
    throw new InputError(`this is not JSON: ${messageOf(error).replace(/ in JSON at .*/s, '')}`, { file, line });
  }
}

function projectOf(file: string, settings: unknown): Project {
  const refuse = (reason: string): never => {
    throw new InputError(reason, { file });
  };
  if (!isObject(settings)) return refuse(`"inkey" must be an object, such as { "roms": ["${USUAL_ROM}"] }`);
  const stranger = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (stranger !== undefined) refuse(unknownWord('"inkey" setting', stranger, SETTINGS));

  const folder = dirname(file);
  const text = (name: string, example: string): string | undefined => {
    const value = settings[name];
    if (value === undefined || isText(value)) return value?.trim();
    return refuse(`"inkey.${name}" must be text, such as ${quote(example)}`);
  };
  // A path that was written on Windows has to work for everyone who clones the project.
  const fromHere = (path: string): string => relative('.', resolve(folder, path.trim().replaceAll('\\', '/')));
  const paths = (name: string, example: string): string[] => {
    const value = settings[name] === undefined ? [] : settings[name];
    if (Array.isArray(value) && value.every(isText)) return [...new Set(value.map(fromHere))];
    return refuse(`"inkey.${name}" must be a list of paths, such as [${quote(example)}]`);
  };

  const programs = paths('programs', 'src/game.bas');
  const usual = settings.roms === undefined && settings.programs === undefined ? fromHere(USUAL_ROM) : undefined;
  const roms = usual !== undefined && existsSync(usual) ? [usual] : paths('roms', USUAL_ROM);
  const machine = text('machine', 'zx81')?.toLowerCase();
  const machines: string[] = ROMS.filter(({ language }) => language).map((rom) => rom.machine);
  if (machine !== undefined && !machines.includes(machine)) refuse(unknownWord('"inkey.machine"', machine, machines));
  return { folder, file, title: text('title', 'My Game'), roms, programs, machine };
}

/** Goes by the nearest package.json at or above a folder. Throws an InputError if its settings are wrong. */
export function findProject(from = '.'): Project | undefined {
  const file = nearestPackage(from);
  if (file === undefined) return undefined;
  const { inkey, dependencies, devDependencies } = readPackage(file);
  if (inkey !== undefined) return projectOf(file, inkey);
  const usesInkey = [dependencies, devDependencies].some((names) => isObject(names) && 'inkey' in names);
  return usesInkey && existsSync(join(dirname(file), USUAL_ROM)) ? projectOf(file, {}) : undefined;
}
