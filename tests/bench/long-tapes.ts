// Hours of play, each recorded once a run. A build records with its own players, in its own newest revision.

import { join } from 'node:path';
import type { Rom } from '../../emulator/index.ts';
import type { Build } from './builds.ts';
import { SCRATCH } from './support.ts';

export interface LongTape {
  readonly file: string;
  readonly frames: number;
  /** Its length in milliseconds of machine time. */
  readonly played: number;
}

const recorded = new Map<string, LongTape>();

/** An hour is cut to two minutes in a quick run. */
export function longTape(recorder: Build, rom: Rom, hours: number, quick: boolean): LongTape {
  const file = join(SCRATCH, `${recorder.name}-${rom.id}-${hours}h.tape`);
  if (!recorded.has(file))
    recorded.set(file, { file, ...recorder.run('record', rom.id, quick ? hours / 30 : hours, file) });
  return recorded.get(file);
}
