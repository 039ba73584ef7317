// How times, dates and the terms of a game are written.

import { plural } from '../../../emulator/index.ts';
import { type Terms, UNLIMITED } from '../rules/match.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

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

/** `1998-09-04` as `4 Sep 1998`. */
export function dateInWords(date: string): string {
  const [year, month = 1, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}
