// Drives C: and Z:. Z: is the ROM. C: is the disk, with the sound files that the program brought along.

import type { Disk } from '../core/disk.ts';
import { InputError } from '../errors.ts';
import { ALARMS } from './sound/alarms.ts';
import type { Recording } from './sound/codec.ts';
import { readWave } from './sound/wave.ts';

export const DRIVES = ['C', 'Z'] as const;

const DISK_ROOT = 'C:\\';

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('\\') + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('\\') + 1);

export class Drives {
  /** By path. They take no room on the disk. */
  installed: Readonly<Record<string, Recording>> = {};
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** A file on the disk, such as `tune.wav`, is `C:\tune.wav`. */
  paths(): string[] {
    const onDisk = this.#disk.list().map((name) => DISK_ROOT + name);
    return [...new Set([...onDisk, ...Object.keys(this.installed), ...Object.keys(ALARMS)])].sort();
  }

  /** The sound in a file, or why there is none. */
  recording(path: string): Recording | string {
    const builtIn = [this.installed, ALARMS].find((sounds) => Object.hasOwn(sounds, path))?.[path];
    if (builtIn) return builtIn;
    const bytes = path.startsWith(DISK_ROOT) ? this.#disk.read(path.slice(DISK_ROOT.length)) : undefined;
    if (!bytes) return `${nameOf(path)} was not found`;
    try {
      return readWave(bytes, nameOf(path));
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }
}
