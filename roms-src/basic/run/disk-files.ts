// SAVE and LOAD use the machine's disk in the place of a cassette. A program called GAME is the file game.p.

import type { Codes } from '../codes.ts';
import type { SavedProgram } from '../files/formats.ts';
import { readProgram } from '../files/language.ts';
import type { Core } from './core.ts';

/** The name without anything that a file system would mind. */
export function stemOf({ dialect }: Core, name: Codes): string {
  const text = Array.from(name.slice(0, 100), (each) => dialect.plainTextOf(each.charCodeAt(0))).join('');
  return (
    text
      .trim()
      .toLowerCase()
      .replace(/[^a-z0-9 $£()+,;=_-]/g, '_') || '_'
  );
}

/** The files on the disk that have one of these extensions, with the one that was opened first. */
export function filesWith({ machine }: Core, extensions: readonly string[]): string[] {
  const names = extensions.flatMap((extension) =>
    machine.disk.list().filter((name) => name.toLowerCase().endsWith(extension)),
  );
  const { open } = machine.options;
  return open !== undefined && names.includes(open) ? [open, ...names.filter((name) => name !== open)] : names;
}

/** The first program among those files that has this name. An empty name takes any. */
export function findProgram(core: Core, name: Codes, extensions: readonly string[]): SavedProgram | undefined {
  for (const file of filesWith(core, extensions)) {
    if (name !== '' && file.toLowerCase().replace(/\.\w+$/, '') !== stemOf(core, name)) continue;
    const { program } = readProgram(core.formats, core.machine.disk.read(file) ?? '');
    if (program) return program;
  }
  return undefined;
}

/** Reading or writing a file takes the machine a moment, so that a program that does nothing else still waits. */
export function chargeForTransfer({ state, budget }: Core): void {
  state.clocks += 10 * budget;
}
