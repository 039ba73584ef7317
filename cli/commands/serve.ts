// `inkey serve`, and `inkey play` for a game that a terminal cannot show.

import { type Launch, newHeader, packLink, type Rom, writeHeader } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { print, tell } from '../io/output.ts';
import { isPlain, type Setup, setUp } from '../launch.ts';
import { servePlayer } from '../server.ts';

export interface ServeFlags extends RomFlags {
  readonly port?: number;
}

function fragmentFor(rom: Rom | undefined, launch: Launch): string {
  if (!rom) return '';
  return isPlain(launch) ? `#/${rom.id}` : `#${packLink(writeHeader(newHeader(rom, launch)))}`;
}

export async function serveAddress(fragment: string, { project }: Setup, flags: ServeFlags): Promise<void> {
  print((await servePlayer(flags.port, flags.rom ?? project?.roms)) + fragment);
  tell('Open that address in a browser. Ctrl+C stops the server.');
}

/** The address opens the game, if there is one, and otherwise the shelf. */
export function serveGame(rom: Rom | undefined, setup: Setup, flags: ServeFlags): Promise<void> {
  return serveAddress(fragmentFor(rom, setup.launch), setup, flags);
}

export async function serve(flags: ServeFlags): Promise<void> {
  const setup = await setUp(flags);
  const { userRoms, fault } = setup;
  if (fault) tell(`inkey: ${fault.message}`);
  await serveGame(userRoms.length === 1 ? userRoms[0] : undefined, setup, flags);
}
