// BEEP's notes, as sounds for the one-bit speaker.

import { beeper, type Sound, type Tone } from '../core/sound.ts';

/** Seconds, and semitones above middle C or null for a rest. */
export type Note = readonly [seconds: number, pitch: number | null];

const MIDDLE_C = 261.63;
const SEMITONE = 1.059_463_094_359_295_3;

/** Equal temperament. Between two semitones a straight line is within a cent of it. */
export function frequencyOf(pitch: number): number {
  const whole = Math.floor(pitch);
  let frequency = MIDDLE_C * (1 + (pitch - whole) * (SEMITONE - 1));
  for (let step = 0; step < Math.abs(whole); step++) frequency *= whole > 0 ? SEMITONE : 1 / SEMITONE;
  return frequency;
}

/** The pitches are worked out only if a host plays it. */
export function tune(name: string, notes: readonly Note[]): Sound {
  const toneOf = ([seconds, pitch]: Note): Tone => ({ seconds, frequency: pitch === null ? 0 : frequencyOf(pitch) });
  const { volume, rate } = beeper(name, []);
  return { name, volume, rate, render: () => beeper(name, notes.map(toneOf)).render() };
}
