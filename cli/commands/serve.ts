// `inkey serve`, and `inkey play` for a game that a terminal cannot show.

import { InputError, type Launch, newHeader, packLink, type Rom, writeHeader } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { statOf } from '../io/files.ts';
import { print, tell } from '../io/output.ts';
import { isPlain, type Setup } from '../launch.ts';
import type { OwnGames } from '../own-games.ts';
import type { MachineFlag } from '../program-files.ts';
import { findProject } from '../project.ts';
import { servePlayer } from '../server.ts';
import type { ServedGames } from '../serving/served-games.ts';

export interface ServeFlags extends RomFlags {
  readonly port?: number;
}

function fragmentFor(rom: Rom, launch: Launch): string {
  return isPlain(launch) ? `#/${rom.id}` : `#${packLink(writeHeader(newHeader(rom, launch)))}`;
}

async function serveAt(fragment: string, games: ServedGames | undefined, { port }: ServeFlags): Promise<void> {
  print((await servePlayer(port, games)) + fragment);
  tell(`Open that address in a browser.${games ? ' Saving a file reloads it.' : ''} Ctrl+C stops the server.`);
}

/** Undefined if there are none. A project whose settings are wrong still counts, so that the page can say so. */
async function gamesToServe(named: OwnGames): Promise<ServedGames | undefined> {
  const isNamed = named.roms.length + named.programs.length > 0;
  try {
    if (!isNamed && !findProject()) return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const { ServedGames } = await import('../serving/served-games.ts');
  return new ServedGames(() => (isNamed ? named : (findProject() ?? named)));
}

export async function serveAddress(fragment: string, { userRoms }: Setup, flags: ServeFlags): Promise<void> {
  const games = userRoms.length > 0 ? await gamesToServe({ roms: [...new Set(flags.rom)], programs: [] }) : undefined;
  await serveAt(fragment, games, flags);
}

export function serveGame(rom: Rom, setup: Setup, flags: ServeFlags): Promise<void> {
  return serveAddress(fragmentFor(rom, setup.launch), setup, flags);
}

/** The address opens the author's game, if there is just one, and otherwise the shelf. */
export async function serve(programs: readonly string[], flags: ServeFlags & MachineFlag): Promise<void> {
  const named = { roms: [...new Set(flags.rom)], programs, machine: flags.machine };
  // A game that is broken can be mended while it is served, but a mistyped path cannot.
  const missing = [...named.roms, ...programs].find((path) => !statOf(path)?.isFile());
  if (missing !== undefined) throw new InputError('there is no such file', { file: missing });
  const games = await gamesToServe(named);
  const [rom, another] = (await games?.latest())?.roms ?? [];
  await serveAt(rom && !another ? fragmentFor(rom, {}) : '', games, flags);
}
