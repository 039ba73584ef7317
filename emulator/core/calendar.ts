// Dates without a time zone, as seconds since 1970-01-01 00:00:00.

export interface DateTime {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

const DAY = 86_400;
const SHORT_MONTHS = [4, 6, 9, 11];

function daysBeforeYear(year: number): number {
  const past = year - 1;
  return past * 365 + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400) - 719_162;
}

function daysInMonth(year: number, month: number): number {
  if (month === 2) return daysBeforeYear(year + 1) - daysBeforeYear(year) - 337;
  return SHORT_MONTHS.includes(month) ? 30 : 31;
}

export function toSeconds({ year, month, day, hour, minute, second }: DateTime): number {
  let days = daysBeforeYear(year) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(year, earlier);
  return days * DAY + hour * 3600 + minute * 60 + second;
}

export function fromSeconds(seconds: number): DateTime {
  const days = Math.floor(seconds / DAY);
  const time = seconds - days * DAY;
  let year = 1971 + Math.floor(days / 365.2425);
  while (daysBeforeYear(year) > days) year--;
  let month = 1;
  let day = days - daysBeforeYear(year) + 1;
  while (day > daysInMonth(year, month)) day -= daysInMonth(year, month++);
  return { year, month, day, hour: Math.floor(time / 3600), minute: Math.floor(time / 60) % 60, second: time % 60 };
}

/** 0 is Sunday. */
export function weekdayOf(date: DateTime): number {
  return (((Math.floor(toSeconds(date) / DAY) + 4) % 7) + 7) % 7;
}

/** `1998-09-04 09:00:00`. */
export function formatDateTime({ year, month, day, hour, minute, second }: DateTime): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  return `${year}-${two(month)}-${two(day)} ${two(hour)}:${two(minute)}:${two(second)}`;
}

/** Year first, so that it is never ambiguous. The seconds, or the whole time, may be left out. */
export function parseDateTime(text: string): DateTime | undefined {
  const parts = /^([1-9]\d{3})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/i.exec(text);
  if (!parts) return undefined;
  const part = (index: number): number => Number(parts[index] ?? 0);
  const date = { year: part(1), month: part(2), day: part(3), hour: part(4), minute: part(5), second: part(6) };
  // An impossible date, such as 30 February, comes back as another one.
  return date.month <= 12 && date.month >= 1 && formatDateTime(fromSeconds(toSeconds(date))) === formatDateTime(date)
    ? date
    : undefined;
}

type DatePart = 'FullYear' | 'Month' | 'Date' | 'Hours' | 'Minutes' | 'Seconds';

/** The local date and time of a host's Date. */
export function dateTimeOf(date: Record<`get${DatePart}`, () => number>): DateTime {
  const day = { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
  return { ...day, hour: date.getHours(), minute: date.getMinutes(), second: date.getSeconds() };
}
