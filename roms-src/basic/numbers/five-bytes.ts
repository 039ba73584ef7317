// A number as it lies in memory: its exponent plus 128, and then its mantissa, whose top bit holds the sign. The
// Spectrum has a second form for whole numbers up to 65535: a zero, a sign byte, a word and another zero.

import { type Codes, codesIn } from '../codes.ts';
import { exponentOf, MANTISSA_BITS, twoTo } from './arithmetic.ts';

export const NUMBER_SIZE = 5;
const BIAS = 128;
const TOP_BIT = 0x8000_0000;

export function readNumber(bytes: Uint8Array, at: number): number {
  const exponent = bytes[at] ?? 0;
  const first = bytes[at + 1] ?? 0;
  const second = bytes[at + 2] ?? 0;
  const third = bytes[at + 3] ?? 0;
  if (exponent === 0) return (second | (third << 8)) - (first === 0 ? 0 : 0x1_0000);
  const mantissa = TOP_BIT + (((first & 127) << 24) | (second << 16) | (third << 8) | (bytes[at + 4] ?? 0));
  return (first & 128 ? -mantissa : mantissa) * twoTo(exponent - BIAS - MANTISSA_BITS);
}

export function writeNumber(bytes: Uint8Array, at: number, value: number, mayBeShort: boolean): void {
  const size = Math.abs(value);
  const isShort = value === 0 || (mayBeShort && (size & 0xffff) === size);
  const exponent = isShort ? -BIAS : exponentOf(value);
  const rest = isShort
    ? (value < 0 ? 0xff00_0000 : 0) | ((value & 255) << 16) | (value & 0xff00)
    : size * twoTo(MANTISSA_BITS - exponent) - (value < 0 ? 0 : TOP_BIT);
  bytes[at] = exponent + BIAS;
  bytes[at + 1] = rest >>> 24;
  bytes[at + 2] = rest >>> 16;
  bytes[at + 3] = rest >>> 8;
  bytes[at + 4] = rest;
}

export function fiveBytes(value: number, mayBeShort: boolean): Codes {
  const bytes = new Uint8Array(NUMBER_SIZE);
  writeNumber(bytes, 0, value, mayBeShort);
  return codesIn(bytes);
}

export function numberInHex(hex: string): number {
  const byteAt = (at: number): number => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16);
  return readNumber(
    Uint8Array.from({ length: NUMBER_SIZE }, (_, at) => byteAt(at)),
    0,
  );
}
