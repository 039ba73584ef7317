// What the Control Panel sets. It is kept on the disk, and `option display` overrides it.

import type { Disk } from '../core/disk.ts';
import type { Options } from '../core/options.ts';
import type { FileFormat, SavedFile } from '../core/saved-file.ts';
import { SYSTEM_FOLDER } from './volume.ts';

export interface Settings {
  readonly colour: boolean;
  readonly sound: boolean;
}

const FORMAT: FileFormat<Settings> = {
  name: `${SYSTEM_FOLDER}/Control Panel`,
  version: 1,
  parse(data) {
    const { colour, sound } = data as Record<string, unknown>;
    if (typeof colour !== 'boolean' || typeof sound !== 'boolean') throw new Error('A setting is missing');
    return { colour, sound };
  },
};

/** Only a real change is saved, so that a disk gains no file until the player has chosen something. */
export function changeSettings(file: SavedFile<Settings>, changes: Partial<Settings>): void {
  const { colour, sound } = { ...file.value, ...changes };
  if (colour !== file.value.colour || sound !== file.value.sound) file.set({ colour, sound });
}

export function openSettings(disk: Disk, { display }: Options): SavedFile<Settings> {
  const file = disk.keep(FORMAT, { colour: false, sound: true });
  if (display !== undefined) changeSettings(file, { colour: display === 'colour' });
  return file;
}
