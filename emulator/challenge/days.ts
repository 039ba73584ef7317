// Days, as a challenge of the day names them: `2026-12-25`, in the player's own time zone.

import { type DateTime, parseDateTime, toSeconds } from '../core/calendar.ts';
import { InputError, type Place } from '../errors.ts';
import { quote } from '../text/words.ts';

export const SECONDS_A_DAY = 86_400;

export function midnightOf(day: string, place?: Place): DateTime {
  const date = day.includes(':') ? undefined : parseDateTime(day);
  if (date) return date;
  throw new InputError(`${quote(day)} is not a date; write the year first, as in 2026-12-25`, place);
}

/** Days since 1 January 1970, which makes a good seed for a day's challenge. */
export function dayNumber(day: string): number {
  return toSeconds(midnightOf(day)) / SECONDS_A_DAY;
}
