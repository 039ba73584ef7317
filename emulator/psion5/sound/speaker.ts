// Turns recordings into the sounds that a host plays.

import type { Sound } from '../../core/sound.ts';
import { type Recording, SAMPLE_RATE, throughCodec } from './codec.ts';

/** Off, quiet, moderate and loud. */
export type Volume = 0 | 1 | 2 | 3;

export const LOUDNESS = [0, 0.12, 0.35, 0.9] as const;

/** The codec plays one sound at a time, so this one starts with silence for as long as those `ahead` last. */
export function soundOf(name: string, recording: Recording, volume: Volume, ahead: readonly Recording[]): Sound {
  return {
    name,
    volume: LOUDNESS[volume],
    rate: SAMPLE_RATE,
    render() {
      const own = throughCodec(recording());
      const start = ahead.reduce((length, earlier) => length + earlier().length, 0);
      const samples = new Float32Array(start + own.length);
      samples.set(own, start);
      return samples;
    },
  };
}
