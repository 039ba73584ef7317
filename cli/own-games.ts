// Loads the user's games: those that the command line names, or else those of the project.

import { InputError, quote, type Rom } from '../emulator/host.ts';
import { ROMS } from '../roms-src/catalogue.ts';
import { standaloneRom } from '../roms-src/standalone.ts';
import type { Project } from './project.ts';
import { readStandalone } from './publishing/programs.ts';

/** A project, or the same from a command line, which has no `file`. */
export type OwnGames = Pick<Project, 'roms' | 'programs' | 'machine'> & Partial<Pick<Project, 'file'>>;

/** Each BASIC program is a game of its own, just as it is on a built site. `timeout` is as for `watchForLoops`. */
export async function loadOwnGames(own: OwnGames, timeout?: number): Promise<Rom[]> {
  const roms = own.roms.length === 0 ? [] : await (await import('./user-roms/load.ts')).loadUserRoms(own.roms, timeout);
  for (const path of own.programs) roms.push(standaloneRom((await readStandalone(path, own)).program));
  const paths = [...own.roms, ...own.programs];
  refuseTwins(roms, paths);
  // A command line that names one of Inkey's games must mean the same in any folder.
  const at = own.file === undefined ? -1 : roms.findIndex(({ id }) => ROMS.some((rom) => rom.id === id));
  if (at < 0) return roms;
  const reason = `Inkey has a game named ${quote(roms[at]?.id ?? '')}; choose another id, or replace it with --rom`;
  throw new InputError(reason, { file: paths[at] ?? '' });
}

/** `paths` has the file of each game. */
export function refuseTwins(roms: readonly Rom[], paths: readonly string[]): void {
  for (const [at, { id }] of roms.entries()) {
    const first = roms.findIndex((rom) => rom.id === id);
    if (first === at) continue;
    throw new InputError(`${paths[first]} has the id ${quote(id)} too; give one of them another`, {
      file: paths[at] ?? '',
    });
  }
}
