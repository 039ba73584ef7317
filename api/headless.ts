// `inkey/headless`: drives a game from code, with no browser and no terminal.

import { encodePng } from '../cli/pictures/png.ts';
// Not through host.ts: whatever is imported here becomes part of the package's public types.
import type { Picture } from '../emulator/core/display.ts';
import { type DriveOptions, type Driver, drive as driveRom } from '../emulator/deck/driver.ts';
import type { Rom } from '../emulator/rom.ts';
import { findRom } from '../emulator/tape/header.ts';
import { ROMS } from '../roms-src/catalogue.ts';

export type { DriveOptions, Driver, Picture };

/** Switches a game on: one of your own, or one of Inkey's by its id. */
export async function drive(rom: Rom | string, options?: DriveOptions): Promise<Driver> {
  return driveRom(typeof rom === 'string' ? findRom(ROMS, rom) : rom, options);
}

/** The bytes of a PNG file. */
export function toPng(picture: Picture): Uint8Array {
  return encodePng(picture);
}
