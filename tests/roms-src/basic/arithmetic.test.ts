import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, divide, multiply, subtract } from '../../../roms-src/basic/numbers/arithmetic.ts';
import { fiveBytes, numberInHex } from '../../../roms-src/basic/numbers/five-bytes.ts';
import * as functions from '../../../roms-src/basic/numbers/functions.ts';
import { measured } from './support.ts';

const OPERATIONS = { ...functions, add, sub: subtract, mul: multiply, div: divide, pow: functions.power };
const { about: _about, series: _series, ...RESULTS } = measured('zx81-arithmetic');

const hexOf = (value) => Buffer.from(fiveBytes(value, false), 'latin1').toString('hex');

test.for(Object.keys(RESULTS))('%s gives the bits that a ZX81 gave', (name) => {
  const results = RESULTS[name].map((entry) => {
    const operands = entry.split(' ').slice(0, -1);
    return [...operands, hexOf(OPERATIONS[name](...operands.map(numberInHex)))].join(' ');
  });
  expect(results).toEqual(RESULTS[name]);
});

test('products and quotients round as exact arithmetic does, even where a double would round twice', () => {
  const mantissa = fc.integer({ min: 2 ** 31, max: 2 ** 32 - 1 });
  const agree = (a, b) => {
    const [x, y] = [BigInt(a), BigInt(b)];
    const dropped = x * y >= 2n ** 63n ? 32n : 31n;
    expect(multiply(a, b)).toBe(Number(((x * y + (1n << (dropped - 1n))) >> dropped) << dropped));
    expect(divide(a, b)).toBe(a < b ? Number((x << 32n) / y) / 2 ** 32 : Number(((x << 32n) / y + 1n) >> 1n) / 2 ** 31);
  };
  // Each of these lies just under the point at which it would round up.
  agree(2 ** 32 - 1, 2 ** 31 + 1);
  agree(2 ** 32 - 2, 2 ** 32 - 1);
  agree(2 ** 32 - 3, 2 ** 32 - 2);
  fc.assert(fc.property(mantissa, mantissa, agree), { numRuns: 2000 });
});
