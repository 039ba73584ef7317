// Everything that WordBox remembers. Each change goes straight to the disk.

import type { Disk, FileFormat, Loaded } from '../../../emulator/index.ts';
import { FIRST_SOUNDS } from '../art/sounds.ts';
import { FIRST_PREFS } from '../rules/prefs.ts';
import { FIRST_ROSTER } from '../rules/roster.ts';
import * as files from '../saves.ts';

export type Problem = NonNullable<Loaded<unknown>['problem']>;

const FIRST_SETUP: files.Setup = {
  terms: { minutes: 3, scoring: 'Linear', unique: false },
  names: FIRST_ROSTER.map((player) => player.name),
  table: { minutes: 3, scoring: 'Linear', unique: false, players: 2 },
};

class Kept<Value> {
  readonly #disk: Disk;
  readonly #format: FileFormat<Value>;
  #value: Value;
  #isOurs = false;

  constructor(disk: Disk, format: FileFormat<Value>, first: Value) {
    this.#disk = disk;
    this.#format = format;
    this.#value = first;
  }

  get name(): string {
    return this.#format.name;
  }

  get value(): Value {
    return this.#value;
  }

  /** Undefined removes the file. */
  set(value: Value): void {
    // A file of this name that was dropped in, and never read, must not be lost.
    if (!this.#isOurs && this.#disk.has(this.name)) this.#disk.setAside(this.name);
    this.#value = value;
    this.#isOurs = value !== undefined;
    if (value === undefined) this.#disk.remove(this.name);
    else this.#disk.save(this.#format, value);
  }

  load(): Problem | undefined {
    const { value, problem } = this.#disk.load(this.#format);
    this.#isOurs = value !== undefined;
    this.#value = value ?? this.#value;
    return problem;
  }
}

export function openStore(disk: Disk) {
  return {
    roster: new Kept(disk, files.ROSTER, FIRST_ROSTER),
    prefs: new Kept(disk, files.PREFS, FIRST_PREFS),
    sounds: new Kept(disk, files.SOUNDS, FIRST_SOUNDS),
    setup: new Kept(disk, files.SETUP, FIRST_SETUP),
    highScores: new Kept(disk, files.HIGH_SCORES, {}),
    game: new Kept(disk, files.GAME, undefined),
    lastGame: new Kept(disk, files.LAST_GAME, undefined),
  };
}

export type Store = ReturnType<typeof openStore>;
