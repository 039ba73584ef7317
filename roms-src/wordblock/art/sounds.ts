// The game's sounds.

import { beeper, type Sound } from '../../../emulator/index.ts';

/** A major scale, which a sequence climbs. */
const SCALE = [523, 587, 659, 698, 784, 880, 988, 1047, 1175, 1319, 1397, 1568, 1760, 1976, 2093];

function tune(name: string, seconds: number, frequencies: readonly number[]): Sound {
  const tones = frequencies.map((frequency) => ({ frequency, seconds }));
  return beeper(name, tones, 0.1);
}

export function rightSound(placeInSequence: number): Sound {
  return tune('right', 0.07, SCALE.slice(0, placeInSequence).slice(-1));
}

export const SOUNDS = {
  wrong: tune('wrong', 0.1, [147, 110]),
  bought: tune('bought', 0.04, [1319, 0, 1760, 1760]),
  solved: tune('solved', 0.1, [523, 659, 784, 1047, 1047]),
  praised: tune('praised', 0.09, [523, 659, 784, 1047, 0, 784, 1047, 1319, 1568, 1568, 1568]),
  failed: tune('failed', 0.16, [294, 277, 262, 247, 247, 247]),
} as const;
