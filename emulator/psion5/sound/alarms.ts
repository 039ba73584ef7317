// The alarm sounds in the ROM, drive Z:.

import type { Recording } from './codec.ts';
import { type Note, synthesise } from './synthesiser.ts';

const brass = (at: number, seconds: number, ...chord: number[]): Note[] =>
  chord.map((hertz) => ({ at, seconds, hertz, voice: 'brass', vibrato: 0.004 }));

const peal = (apart: number, seconds: number, pitches: readonly number[]): Note[] =>
  pitches.map((hertz, index) => ({ at: index * apart, seconds, hertz, voice: 'bell' }));

const trill = (start: number): Note[] =>
  Array.from({ length: 10 }, (_, index) => ({
    at: start + index * 0.04,
    seconds: 0.05,
    hertz: index % 2 ? 1320 : 1050,
    voice: 'flute',
  }));

export const ALARMS: Readonly<Record<string, Recording>> = {
  'Z:\\System\\Alarms\\Bells.snd': synthesise(peal(0.28, 1.2, [523, 494, 440, 392, 349, 330, 294, 262])),
  'Z:\\System\\Alarms\\Chimes.snd': synthesise(peal(0.3, 1, [784, 988, 880, 587])),
  'Z:\\System\\Alarms\\Fanfare.snd': synthesise([
    ...brass(0, 0.11, 392),
    ...brass(0.13, 0.11, 392),
    ...brass(0.26, 0.11, 392),
    ...brass(0.39, 0.36, 523, 392),
    ...brass(0.78, 0.11, 523),
    ...brass(0.91, 0.24, 659, 523),
    ...brass(1.17, 0.8, 784, 659, 523),
  ]),
  'Z:\\System\\Alarms\\Rings.snd': synthesise([...trill(0), ...trill(0.6)]),
};
