// What the Control Panel sets. It is kept on the disk, and `option display` overrides it.

import type { Disk } from '../core/disk.ts';
import type { Options } from '../core/options.ts';
import type { FileFormat, Loaded } from '../core/saved-file.ts';
import { SYSTEM_FOLDER } from './volume.ts';

interface Values {
  readonly colour: boolean;
  readonly sound: boolean;
}

const FORMAT: FileFormat<Values> = {
  name: `${SYSTEM_FOLDER}/Control Panel`,
  version: 1,
  parse(data) {
    const { colour, sound } = data as Record<string, unknown>;
    if (typeof colour !== 'boolean' || typeof sound !== 'boolean') throw new Error('A setting is missing');
    return { colour, sound };
  },
};

export class Settings {
  /** Why the file could not be read, for the system to say once it has started. */
  readonly problem: Loaded<Values>['problem'];
  readonly #disk: Disk;
  #values: Values;

  constructor(disk: Disk, { display }: Options) {
    const { value = { colour: false, sound: true }, problem } = disk.load(FORMAT);
    this.#disk = disk;
    this.#values = value;
    this.problem = problem;
    if (display !== undefined) this.change({ colour: display === 'colour' });
  }

  get values(): Values {
    return this.#values;
  }

  change(changes: Partial<Values>): void {
    const before = this.#values;
    this.#values = { ...before, ...changes };
    if (JSON.stringify(before) !== JSON.stringify(this.#values)) this.#disk.save(FORMAT, this.#values);
  }
}
