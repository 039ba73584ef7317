// The machines' arithmetic, bit for bit. A number is a 32-bit mantissa from 0.5 up to 1, times a power of two. A
// double holds any of them exactly, so numbers are kept in doubles and each operation rounds as the machines do.

import { fail, TOO_BIG } from '../report.ts';

const LOWEST_POWER = -400;
const POWERS = powersOfTwo();

/** By doubling and halving, since engines may differ on `**`. */
function powersOfTwo(): Float64Array {
  const powers = new Float64Array(-2 * LOWEST_POWER);
  for (let n = 0, power = 1; n < -LOWEST_POWER; n++, power *= 2) {
    powers[n - LOWEST_POWER] = power;
    powers[-n - LOWEST_POWER] = 1 / power;
  }
  return powers;
}

export function twoTo(power: number): number {
  return POWERS[power - LOWEST_POWER] ?? (power > 0 ? Number.POSITIVE_INFINITY : 0);
}

export const MANTISSA_BITS = 32;
const MANTISSA_LIMIT = twoTo(MANTISSA_BITS);
const OVERFLOW = twoTo(127);
const SMALLEST = twoTo(-128);
const scratch = new DataView(new ArrayBuffer(8));

/** The e for which a number's size is from half of 2^e up to 2^e. */
export function exponentOf(x: number): number {
  scratch.setFloat64(0, x);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1022;
}

/** The value of the last bit of a number's mantissa. */
function lastPlaceOf(x: number): number {
  return twoTo(exponentOf(x) - MANTISSA_BITS);
}

/** Too large is report 6. Just too small becomes the smallest number, and anything less is 0. */
export function inRange(x: number): number {
  const size = Math.abs(x);
  if (size >= SMALLEST) return size < OVERFLOW ? x : fail(TOO_BIG);
  return size >= SMALLEST / 2 ? Math.sign(x) * SMALLEST : 0;
}

/** The machines' number that is nearest to a double. */
export function nearest(x: number): number {
  const unit = lastPlaceOf(x);
  return unit === 0 ? 0 : inRange(Math.sign(x) * Math.floor(Math.abs(x) / unit + 0.5) * unit);
}

/** Both operands are first rounded to the last place of the larger. */
export function add(a: number, b: number): number {
  if ((a | 0) === a && (b | 0) === b) return a + b;
  const unit = lastPlaceOf(Math.max(Math.abs(a), Math.abs(b)));
  const sum = Math.floor(a / unit + 0.5) + Math.floor(b / unit + 0.5);
  return inRange((Math.abs(sum) < MANTISSA_LIMIT ? sum : Math.floor(sum / 2 + 0.5) * 2) * unit);
}

export function subtract(a: number, b: number): number {
  return add(a, 0 - b);
}

/** What a double loses of a product, found by splitting each factor into halves that multiply exactly. */
function lostFromProduct(a: number, b: number): number {
  const highHalf = (x: number): number => x * 134_217_729 - (x * 134_217_729 - x);
  const [aHigh, bHigh] = [highHalf(a), highHalf(b)];
  const [aLow, bLow] = [a - aHigh, b - bHigh];
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** To the nearest, with halves going away from zero. */
export function multiply(a: number, b: number): number {
  const product = a * b;
  if (product === 0) return 0;
  const unit = lastPlaceOf(product);
  const units = Math.abs(product) / unit + 0.5;
  // The double may itself have been rounded up to an exact half.
  const fallsShort = Number.isInteger(units) && lostFromProduct(Math.abs(a), Math.abs(b)) < 0;
  return inRange(Math.sign(product) * (fallsShort ? units - 1 : Math.floor(units)) * unit);
}

/** As `multiply`, except that it rounds down when the dividend has the smaller mantissa. */
export function divide(a: number, b: number): number {
  if (b === 0) fail(TOO_BIG);
  if (a === 0) return 0;
  const top = Math.abs(a);
  const bottom = Math.abs(b);
  const quotient = top / bottom;
  const unit = lastPlaceOf(quotient);
  const units = quotient / unit + (top / lastPlaceOf(top) < bottom / lastPlaceOf(bottom) ? 0 : 0.5);
  const fallsShort = Number.isInteger(units) && top - quotient * bottom < lostFromProduct(quotient, bottom);
  return inRange(Math.sign(a * b) * (fallsShort ? units - 1 : Math.floor(units)) * unit);
}
