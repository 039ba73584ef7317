// What a kernel is given: the code to run, the state of the world when it is switched on, and later changes to that.

import type { MachineInfo } from '../machines.ts';
import type { DateTime } from './calendar.ts';
import type { Challenge, Person } from './challenge.ts';
import type { Files } from './disk.ts';
import type { Game } from './game.ts';
import type { Build } from './machine.ts';
import type { Options } from './options.ts';

/** A machine's code and a game's, loaded and ready to be switched on any number of times. */
export interface Cartridge<Face = unknown> {
  readonly machine: MachineInfo;
  build: Build<Face>;
  boot(face: Face): Game;
}

/** A change to the date or the disk, made from outside while the machine runs. */
export type Insertion =
  | { readonly type: 'clock'; readonly date: DateTime }
  | { readonly type: 'file'; readonly name: string; readonly bytes: Uint8Array }
  /** Like `file`, but the program is not told. With no bytes, the file is removed. */
  | { readonly type: 'disk'; readonly name: string; readonly bytes?: Uint8Array };

/** Everything that a run depends on, apart from its input. */
export interface PowerOn {
  readonly revision: number;
  readonly machineRevision: number;
  readonly seed: number;
  readonly clock: DateTime;
  readonly options: Options;
  readonly files: Files;
  readonly challenge?: Challenge;
  readonly player?: Person;
}
