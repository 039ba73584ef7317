// Checks and counts the days of daily challenges, for hosts.

import { type DateTime, formatDateTime, fromSeconds } from '../core/calendar.ts';
import type { Place } from '../errors.ts';
import type { ChallengeCard } from './cards.ts';
import { dayNumber, midnightOf, SECONDS_A_DAY } from './days.ts';

export function dayOf(date: DateTime): string {
  return formatDateTime(date).slice(0, 'YYYY-MM-DD'.length);
}

/** A day in its standard spelling. */
export function checkDay(day: string, place?: Place): string {
  return dayOf(midnightOf(day, place));
}

export function addDays(day: string, days: number): string {
  return dayOf(fromSeconds((dayNumber(day) + days) * SECONDS_A_DAY));
}

/** How many days in a row have a challenge of the day that is done. Today does not break the run until it is over. */
export function runOfDays(cards: readonly ChallengeCard[], today: string): number {
  const done = new Set(cards.filter(({ status }) => status === 'done').map(({ day }) => day));
  let run = 0;
  for (let day = done.has(today) ? today : addDays(today, -1); done.has(day); day = addDays(day, -1)) run++;
  return run;
}
