// How a tape starts and how far it may go. Recording needs these as much as reading does.

import type { DateTime } from '../core/calendar.ts';
import { framesIn } from '../core/clock.ts';
import { LIMITS, megabytes } from '../core/limits.ts';
import { withDefaults } from '../core/options.ts';
import type { PowerOn } from '../core/power-on.ts';
import { optionsOf } from '../machines.ts';
import type { Header } from './header.ts';

const DEFAULT_SEED = 1;
const DEFAULT_CLOCK: DateTime = { year: 1998, month: 9, day: 4, hour: 9, minute: 0, second: 0 };

export const TOO_BIG = `a tape holds at most ${megabytes(LIMITS.tapeBytes)}`;
export const TOO_LONG = `a tape holds at most ${LIMITS.tapeHours} hours of machine time`;

export function longestRun(frameRate: number): number {
  return framesIn(LIMITS.tapeHours * 3_600_000, frameRate);
}

export function powerOnOf(header: Header): PowerOn {
  const options = withDefaults(optionsOf(header.rom), header.options);
  return { ...header, seed: header.seed ?? DEFAULT_SEED, clock: header.clock ?? DEFAULT_CLOCK, options };
}
