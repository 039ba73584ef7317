// The scientific functions. Each sums a Chebyshev series in the machines' own arithmetic, step for step, so that the
// last bit comes out as it did: programs that test `INT (11**2)` or `SQR N=INT SQR N` depend on it.

import { BAD_ARGUMENT, fail, TOO_BIG } from '../report.ts';
import { add, divide, exponentOf, inRange, multiply, nearest, subtract, twoTo } from './arithmetic.ts';
import { numberInHex } from './five-bytes.ts';

/** A series on -1 to 1, from its coefficients as measured on the machines, the highest order first. */
function seriesOf(table: string): (z: number) => number {
  const coefficients = table.trim().split(/\s+/).map(numberInHex);
  return (z) => {
    const twice = add(z, z);
    let [sum, last, beforeLast] = [0, 0, 0];
    for (const coefficient of coefficients) {
      beforeLast = last;
      last = sum;
      sum = add(subtract(multiply(last, twice), beforeLast), coefficient);
    }
    return subtract(sum, beforeLast);
  };
}

const EXP_SERIES = seriesOf(`
  6336000000 6865660000 6d78654000 726032c900 7721f7af24 7b2fb0b014
  7e7ebb9458 813a7ef8cf`);
const LN_SERIES = seriesOf(`
  61ac000000 6409000000 66daa50000 6930c50000 6c90aa0000 6e706f6100
  71cbda9600 74319fb400 77a0fe5cfc 7a1b43ca36 7da79c7e5e 806e238093`);
const SIN_SERIES = seriesOf(`
  64e6000000 6c1f0b0000 738f38ee00 791563bb23 7e920dcded 81235d1bea`);
const ATN_SERIES = seriesOf(`
  60b2000000 630e000000 65e48d0000 6839bc0000 6b98fd0000 6e00367500
  70dbe8b400 7342c40000 76b50936be 7936731b5d 7cd8de63be 8061a1b30c`);

export const PI = nearest(Math.PI);
const HALF_PI = PI / 2;
const TURNS_IN_A_RADIAN = nearest(1 / (2 * Math.PI));
const LN_2 = nearest(Math.LN2);
const LOG2_E = nearest(Math.LOG2E);
const FOUR_FIFTHS = nearest(0.8);

/** Maps 0 to 1 onto the -1 to 1 of a series. */
function stretch(w: number): number {
  return subtract(add(w, w), 1);
}

export function exp(x: number): number {
  const power = multiply(x, LOG2_E);
  const wholePart = Math.floor(power);
  return inRange(EXP_SERIES(stretch(subtract(power, wholePart))) * twoTo(wholePart));
}

export function ln(x: number): number {
  if (x <= 0) fail(BAD_ARGUMENT);
  const exponent = exponentOf(x) - (x / twoTo(exponentOf(x)) > FOUR_FIFTHS ? 0 : 1);
  const excess = subtract(subtract(x / twoTo(exponent), 0.5), 0.5);
  return add(multiply(exponent, LN_2), multiply(excess, LN_SERIES(subtract(multiply(excess, 2.5), 0.5))));
}

/** An angle in right angles, from -2 to 2. */
function rightAngles(x: number): number {
  const turns = multiply(x, TURNS_IN_A_RADIAN);
  return 4 * subtract(turns, Math.floor(add(turns, 0.5)));
}

/** Folds an angle beyond a right angle back to the one that has the same sine. */
function folded(w: number): number {
  const beyond = subtract(Math.abs(w), 1);
  return beyond > 0 ? -Math.sign(w) * subtract(beyond, 1) : w;
}

function sineOfRightAngles(w: number): number {
  return multiply(w, SIN_SERIES(stretch(multiply(w, w))));
}

export function sin(x: number): number {
  return sineOfRightAngles(folded(rightAngles(x)));
}

export function cos(x: number): number {
  const w = rightAngles(x);
  const short = subtract(Math.abs(folded(w)), 1);
  return sineOfRightAngles(subtract(Math.abs(w), 1) > 0 ? short : -short);
}

export function tan(x: number): number {
  return divide(sin(x), cos(x));
}

export function atn(x: number): number {
  const isSteep = Math.abs(x) >= 1;
  const w = isSteep ? divide(-1, x) : x;
  return add(isSteep ? Math.sign(x) * HALF_PI : 0, multiply(w, ATN_SERIES(stretch(multiply(w, w)))));
}

export function asn(x: number): number {
  const half = atn(divide(x, add(sqr(-subtract(multiply(x, x), 1)), 1)));
  return add(half, half);
}

export function acs(x: number): number {
  return 0 - subtract(asn(x), HALF_PI);
}

/** It goes through a logarithm, so a negative number has no powers, not even a square. */
export function power(base: number, exponent: number): number {
  if (base !== 0) return exp(multiply(exponent, ln(base)));
  return exponent < 0 ? fail(TOO_BIG) : Number(exponent === 0);
}

export function sqr(x: number): number {
  return power(x, 0.5);
}
