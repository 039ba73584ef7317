// Words about challenges that every game and host says in the same way.

import { hashOfText } from '../core/hash.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `1st`, `2nd`, `11th`. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['st', 'nd', 'rd'][(place % 10) - 1]) || 'th'}`;
}

/** `25 Dec 2026`, from a day or from a date and time. */
export function dayInWords(day: string): string {
  const [year, month = 1, date] = day.split(/[- ]/).map(Number);
  return `${date} ${MONTHS[month - 1]} ${year}`;
}

/** `Ann, Bob and Cy`. */
export function namesInWords(names: readonly string[]): string {
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

/** `Pal 7K`, for a name that a machine cannot show. About one pair of names in 1,300 gets the same one. */
export function nickname(name: string): string {
  return `Pal ${((hashOfText(name.trim()) >>> 0) % 1296).toString(36).toUpperCase()}`;
}
