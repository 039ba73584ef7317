// Every sound in the game, as BEEPs: seconds, and semitones from middle C.

import type { Note, Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Remix } from '../rules/chain.ts';

/** How long each tile of a word takes to land, in sight and in sound. */
export const FRAMES_A_TILE = 3;

const PENTATONIC = [0, 2, 4, 7, 9];
const notes = (seconds: number, pitches: readonly (number | null)[]): Note[] =>
  pitches.map((pitch) => [seconds, pitch]);

const SOUNDS = {
  key: notes(0.006, [30]),
  move: notes(0.005, [18]),
  turn: notes(0.014, [14, 21]),
  refuse: notes(0.08, [-15, -21]),
  hint: notes(0.04, [19, 26, 31]),
  charge: notes(0.014, [-12, 0, -8, 4, -3, 9, 2, 14, 7, 19, 12, 24, 17, 29]),
  join: notes(0.07, [7, 12, 7, 19]),
  fanfare: [...notes(0.1, [0, 4, 7, 12, null, 9, 12, 14, null, 12, 14, 17]), [0.5, 16]],
} as const satisfies Record<string, readonly Note[]>;

const CUT = notes(0.009, [44, 30, 39, 23, 33, 16, 26, 8, 18, 0, 9, -9]);
const SWALLOW = notes(0.035, [5, 0, -5, -10, null, -17, -12, -5]);

export function beep(zx: Spectrum, name: keyof typeof SOUNDS): void {
  zx.play(name, SOUNDS[name]);
}

/** A word climbs the scale, a note a tile, and then its attack is heard. */
export function soundRemix(zx: Spectrum, { word, attacks }: Remix): void {
  if (!word) {
    beep(zx, 'charge');
    return;
  }
  const scale = word.squares.map((_, at) => (PENTATONIC[at % 5] ?? 0) + 12 * (Math.floor(at / 5) % 3));
  const tiles = notes(FRAMES_A_TILE / zx.frameRate, scale);
  if (attacks.length === 0) zx.play('word', tiles);
  else if (attacks.some(({ kind }) => kind === 'along')) zx.play('swallow', [...tiles, ...SWALLOW]);
  else zx.play('cut', [...tiles, ...CUT]);
}
