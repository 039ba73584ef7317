// Makes recordings from lists of notes, with plain arithmetic, so that every host gets the same samples.

import { type Recording, SAMPLE_RATE } from './codec.ts';

export interface Note {
  /** When it starts, and how long it lasts, in seconds. */
  readonly at: number;
  readonly seconds: number;
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly toHertz?: number;
  readonly voice: keyof typeof VOICES;
  /** How far the pitch wavers, as a share of itself. */
  readonly vibrato?: number;
}

interface Voice {
  /** Each is a multiple of the pitch, and its level. */
  readonly partials: readonly (readonly [number, number])[];
  /** A struck note dies away, its high partials first. Any other is held. */
  readonly struck: boolean;
}

const harmonics = (...levels: number[]): Voice['partials'] => levels.map((level, at) => [at + 1, level]);

const VOICES = {
  flute: { struck: false, partials: harmonics(1, 0.2, 0.08) },
  brass: { struck: false, partials: harmonics(0.7, 0.6, 0.5, 0.35, 0.25, 0.15, 0.1) },
  string: { struck: true, partials: harmonics(0.7, 0.7, 0.6, 0.3, 0.45, 0.3, 0.25, 0.2) },
  bell: { struck: true, partials: [...harmonics(1, 0.45), [2.76, 0.35], [5.4, 0.2]] },
} as const satisfies Record<string, Voice>;

const VIBRATO_HERTZ = 7;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.03;
const PEAK = 0.9;

/** A sine of some turns, from two parabolas: right to about one part in a thousand. */
function sine(turns: number): number {
  const x = 1 - 2 * (turns % 1);
  const rough = 4 * x * (1 - Math.abs(x));
  return rough + 0.225 * rough * (Math.abs(rough) - 1);
}

function addNote(samples: Float32Array, { at, seconds, hertz, toHertz = hertz, voice, vibrato = 0 }: Note): void {
  const { partials, struck } = VOICES[voice];
  const start = Math.round(at * SAMPLE_RATE);
  const length = Math.round(seconds * SAMPLE_RATE);
  let turns = 0;
  for (let index = 0; index < length; index++) {
    const time = index / SAMPLE_RATE;
    const left = 1 - index / length;
    const pitch = (toHertz + (hertz - toHertz) * left) * (1 + vibrato * sine(time * VIBRATO_HERTZ));
    turns += pitch / SAMPLE_RATE;
    let loudness =
      Math.min(1, time / ATTACK_SECONDS) * (struck ? left : Math.min(1, (seconds - time) / RELEASE_SECONDS));
    let sample = 0;
    for (const [multiple, level] of partials) {
      if (struck) loudness *= left;
      if (pitch * multiple < SAMPLE_RATE / 2) sample += loudness * level * sine(turns * multiple);
    }
    samples[start + index] = (samples[start + index] ?? 0) + sample;
  }
}

export function synthesise(notes: readonly Note[]): Recording {
  return () => {
    const samples = new Float32Array(
      Math.ceil(Math.max(0, ...notes.map((note) => note.at + note.seconds)) * SAMPLE_RATE),
    );
    for (const note of notes) addNote(samples, note);
    const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) || 1;
    return samples.map((sample) => (sample * PEAK) / loudest);
  };
}
