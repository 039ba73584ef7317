// Days, as a challenge of the day names them: `2026-12-25`, in the player's own time zone.

import { type DateTime, formatDateTime, fromSeconds, parseDateTime, toSeconds } from '../core/calendar.ts';
import { InputError, type Place } from '../errors.ts';
import { quote } from '../text/words.ts';
import type { ChallengeCard } from './cards.ts';

const SECONDS_A_DAY = 86_400;

export function dayOf(date: DateTime): string {
  return formatDateTime(date).slice(0, 'YYYY-MM-DD'.length);
}

function midnightOf(day: string, place?: Place): DateTime {
  const date = day.includes(':') ? undefined : parseDateTime(day);
  if (date) return date;
  throw new InputError(`${quote(day)} is not a date; write the year first, as in 2026-12-25`, place);
}

/** A day in its standard spelling. */
export function checkDay(day: string, place?: Place): string {
  return dayOf(midnightOf(day, place));
}

/** Days since 1 January 1970, which makes a good seed for a day's challenge. */
export function dayNumber(day: string): number {
  return toSeconds(midnightOf(day)) / SECONDS_A_DAY;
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
