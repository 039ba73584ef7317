// How times and the terms of a game are written.

import { plural } from '../../../emulator/index.ts';
import { type Terms, UNLIMITED } from './match.ts';

export function timeLimitInWords(minutes: number): string {
  return minutes === UNLIMITED ? 'Unlimited' : plural(minutes, 'minute');
}

export function termsInWords({ minutes, scoring, unique }: Terms): string {
  return `${timeLimitInWords(minutes)}, ${scoring}${unique ? ', Unique Only' : ''}`;
}

/** `2:05`. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}
