// Makes a BASIC program into a game of its own, with an id and a title from its file.

import { basename, extname } from 'node:path';
import { checkFileName, decodeText, digestOfText, InputError, type Source, stripAccents } from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import type { StandaloneProgram } from '../../roms-src/standalone.ts';
import { type MachineFlag, machinesFor, onlyMachine } from '../program-files.ts';

const LONGEST_ID = 40;
/** Comments that tell a tool something, such as the line to start at. */
const DIRECTIVE = /^(!|auto +\d+$|run-time var)/i;

const stemOf = (path: string): string => basename(path, extname(path)).normalize();

/** `Frog Choir` is `frog-choir`. Tapes and saves know the game by this, so the rule must never change. */
function idOf(name: string): string {
  const words = stripAccents(name)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = (words?.join('-') ?? `program-${digestOfText(name).slice(0, 6)}`).slice(0, LONGEST_ID);
  // The command line would take its tapes for those of Inkey's own game.
  return ROMS.some((rom) => rom.id === id) ? `${id}-listing` : id;
}

/** The `#` lines that a listing opens with. A machine's own file is not text, and has none. */
function openingComments(bytes: Uint8Array): string[] {
  try {
    const [block = ''] = /^(?:[ \t]*#.*\n?)*/.exec(decodeText(bytes, '').trimStart()) ?? [];
    const comments = block.split('\n').map((line) => line.replace(/^\s*#+/, '').trim());
    return comments.filter((comment) => !DIRECTIVE.test(comment));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function readStandalone(
  path: string,
  flag: MachineFlag,
): Promise<{ program: StandaloneProgram; source: Source }> {
  if (path === '-') throw new InputError('a game is named after its file, so a program cannot come from stdin');
  // One --machine serves for all of a site's programs, so it must not apply to a machine's own kind of file.
  const owners = ROMS.filter(({ language }) => language?.extensions.includes(extname(path).toLowerCase()));
  const { candidates, bytes } = await machinesFor(path, ROMS, owners.length === 1 ? {} : flag);
  const { rom, source } = onlyMachine(path, candidates);
  const { machine, revision, machineRevision, options } = rom;
  const file = checkFileName(basename(path).normalize(), { file: path });
  const name = stemOf(path);
  const [title, summary] = openingComments(bytes);
  const names = { id: idOf(name), title: title || name, summary: summary || undefined };
  return { program: { ...names, machine, revision, machineRevision, options, file, bytes: [...bytes] }, source };
}
