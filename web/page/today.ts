// The visitor's own date, the addresses of the challenges that go by it, and dates in words.

import { dayInWords, dayOf, type Rom } from '../../emulator/host.ts';
import { fragmentOf } from './routes.ts';
import { now } from './time.ts';

export function today(): string {
  return dayOf(now());
}

export function addressOfDay({ id }: Rom, day: string): string {
  return fragmentOf(day === today() ? `${id}/today` : `${id}/day/${day}`);
}

/** `Today, 14:05` or `3 Dec 2026, 09:30`, from a date and time as a save has it. */
export function momentInWords(moment: string): string {
  const [, day, time] = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d)/.exec(moment) ?? [];
  return day ? `${day === today() ? 'Today' : dayInWords(day)}, ${time}` : 'Undated';
}
