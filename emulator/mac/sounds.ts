// The system beep: one soft note that dies away.

import type { Sound } from '../core/sound.ts';

/** The sound chip takes one sample a scan line. */
const RATE = 22_254;
const PITCH = 740;
const LENGTH = RATE >> 2;

export const BEEP: Sound = {
  name: 'beep',
  volume: 0.4,
  rate: RATE,
  render: () =>
    Float32Array.from({ length: LENGTH }, (_, at) => {
      const triangle = 4 * Math.abs((((at * PITCH) / RATE + 0.25) % 1) - 0.5) - 1;
      const left = 1 - at / LENGTH;
      return triangle * left * left;
    }),
};
