// Every sound in the game, as BEEPs: seconds, and semitones from middle C.

import type { Note } from '../../../emulator/spectrum/index.ts';

const run = (seconds: number, ...pitches: (number | null)[]): Note[] => pitches.map((pitch) => [seconds, pitch]);

export const SOUNDS = {
  pick: run(0.012, 24, 31),
  add: run(0.022, 0, 5, 9, 12),
  overflow: [...run(0.022, 0, 5, 9, 12), ...run(0.008, 40, 22, 45, 17, 36, 12, 30, 5)],
  remove: [...run(0.01, 34, 21, 29, 14), ...run(0.025, 12, 7, 2, -5)],
  trash: run(0.018, -3, -14, -7, -19, -12, -24),
  refuse: run(0.07, -17, null, -20),
  match: run(0.06, 12, 16, 19, 24),
  combo: [...run(0.045, 12, 16, 19, 24, 16, 19, 24, 28, 19, 24, 28), [0.18, 31]],
  win: [...run(0.09, 7, 12, 16, 19, null, 16, 19, null, 21, 19, 21, 23), [0.4, 24]],
  lose: [...run(0.16, 7, 3, 2, -1), [0.45, -5]],
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;
