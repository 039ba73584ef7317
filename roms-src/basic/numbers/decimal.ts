// Numbers to and from decimal digits. The two machines differ here, and nowhere else in their arithmetic.

import { add, divide, exponentOf, multiply } from './arithmetic.ts';

const DIGITS_SHOWN = 8;
const LOWEST_PLAIN_POWER = -5;

export interface Decimals {
  /** x times ten to the power n. */
  scale(x: number, n: number): number;
  /** The first eight digits of a positive number, and the power of ten of the first. */
  digitsOf(x: number): [digits: string, power: number];
  /** The power of ten from which numbers are printed with an E. */
  readonly firstPowerWithE: number;
}

function scaleBySevens(x: number, n: number): number {
  const apply = n < 0 ? divide : multiply;
  let scaled = x;
  for (let left = Math.abs(n); left > 0 && scaled !== 0; left -= left >= 7 ? 7 : 1) {
    scaled = apply(scaled, left >= 7 ? 1e7 : 10);
  }
  return scaled;
}

function scaleBySquares(x: number, n: number): number {
  const apply = n < 0 ? divide : multiply;
  let [scaled, factor] = [x, 10];
  for (let left = Math.abs(n); left > 0; left >>= 1) {
    if (left & 1) scaled = apply(scaled, factor);
    if (left > 1) factor = multiply(factor, factor);
  }
  return scaled;
}

/** Rounds half up. The language fixes how `toExponential` does that, so every engine agrees. */
function exactDigitsOf(x: number): [string, number] {
  const [digits = '', power] = x.toExponential(DIGITS_SHOWN - 1).split('e');
  return [digits.replace('.', ''), Number(power)];
}

export const ZX81_DECIMALS: Decimals = {
  scale: scaleBySevens,
  digitsOf(x) {
    const shift = DIGITS_SHOWN - Math.floor((exponentOf(x) - 0.5) * 0.30103);
    const [digits, power] = exactDigitsOf(Math.floor(add(scaleBySevens(x, shift), 0.5)));
    return [digits, power - shift];
  },
  firstPowerWithE: 13,
};

export const SPECTRUM_DECIMALS: Decimals = { scale: scaleBySquares, digitsOf: exactDigitsOf, firstPowerWithE: 8 };

/** The value of a literal such as `12.5E-1`. It is built a digit at a time, which leaves `.5` just under a half. */
export function readDecimal({ scale }: Decimals, literal: string): number {
  const [digits = '', power = '0'] = literal.split('E');
  const [wholePart = '', fraction = ''] = digits.split('.');
  let [value, place] = [0, 1];
  for (const digit of wholePart) value = add(multiply(value, 10), Number(digit));
  for (const digit of fraction) {
    place = divide(place, 10);
    value = add(value, multiply(Number(digit), place));
  }
  return scale(value, Math.max(-255, Math.min(255, Number(power))));
}

/** A number as PRINT shows it. */
export function writeDecimal(decimals: Decimals, x: number): string {
  if (Number.isInteger(x) && Math.abs(x) < 1e6) return String(x);
  if (x < 0) return `-${writeDecimal(decimals, -x)}`;
  const [eight, power] = decimals.digitsOf(x);
  const digits = eight.replace(/0+$/, '');
  const withPointAt = (at: number): string =>
    digits.length > at ? `${digits.slice(0, at)}.${digits.slice(at)}` : digits.padEnd(at, '0');
  if (power >= decimals.firstPowerWithE || power < LOWEST_PLAIN_POWER) {
    return `${withPointAt(1)}E${power < 0 ? '' : '+'}${power}`;
  }
  if (power >= 0) return withPointAt(power + 1);
  return power === -1 ? `0.${digits}` : `.${'0'.repeat(-power - 1)}${digits}`;
}
