// The operators and functions that both machines have, by name.

import { type Codes, char } from '../codes.ts';
import { add, divide, multiply, subtract } from '../numbers/arithmetic.ts';
import { writeDecimal } from '../numbers/decimal.ts';
import { acs, asn, atn, cos, exp, ln, PI, power, sin, sqr, tan } from '../numbers/functions.ts';
import { whole } from '../report.ts';
import type { Core, Operator, System } from './core.ts';

type Table = Readonly<Record<string, Operator>>;

/** The machines compare numbers by subtracting, which rounds. So `1/2=.5` is false, and `.5=1/2` is true. */
const ON_NUMBERS: Table = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '**': power,
  '=': (a: number, b: number) => (subtract(a, b) === 0 ? 1 : 0),
  '<>': (a: number, b: number) => (subtract(a, b) !== 0 ? 1 : 0),
  '>': (a: number, b: number) => (subtract(a, b) > 0 ? 1 : 0),
  '<=': (a: number, b: number) => (subtract(a, b) > 0 ? 0 : 1),
  '<': (a: number, b: number) => (subtract(b, a) > 0 ? 1 : 0),
  '>=': (a: number, b: number) => (subtract(b, a) > 0 ? 0 : 1),
  AND: (a: number, b: number) => (b !== 0 ? a : 0),
  OR: (a: number, b: number) => (b !== 0 ? 1 : a),
  NOT: (a: number) => (a === 0 ? 1 : 0),
  negate: (a: number) => 0 - a,
  ABS: Math.abs,
  SGN: Math.sign,
  INT: Math.floor,
  SQR: sqr,
  EXP: exp,
  LN: ln,
  SIN: sin,
  COS: cos,
  TAN: tan,
  ASN: asn,
  ACS: acs,
  ATN: atn,
  PI: () => PI,
  CHR$: (code: number) => char(whole(code, 255)),
};

const ON_STRINGS: Table = {
  '=': (a: Codes, b: Codes) => (a === b ? 1 : 0),
  '<>': (a: Codes, b: Codes) => (a !== b ? 1 : 0),
  '>': (a: Codes, b: Codes) => (a > b ? 1 : 0),
  '<=': (a: Codes, b: Codes) => (a <= b ? 1 : 0),
  '<': (a: Codes, b: Codes) => (a < b ? 1 : 0),
  '>=': (a: Codes, b: Codes) => (a >= b ? 1 : 0),
  AND: (a: Codes, b: number) => (b !== 0 ? a : ''),
  LEN: (text: Codes) => text.length,
  CODE: (text: Codes) => (text === '' ? 0 : text.charCodeAt(0)),
};

/** A number as PRINT and STR$ give it. On the ZX81 this is the slowest thing that most games do. */
export function digitsOf({ dialect, state }: Core, value: number): Codes {
  state.clocks += dialect.costs.toDigits(value);
  return dialect.encode(writeDecimal(dialect.decimals, value));
}

/** By the type of the first operand. A function of nothing is among those on numbers. */
export function operatorsOf(core: Core, system: System): Readonly<Record<'number' | 'string', Table>> {
  const { memory, dialect } = core;
  const { seed } = dialect.layout;
  return {
    number: {
      ...ON_NUMBERS,
      STR$: (value: number) => digitsOf(core, value),
      RND() {
        memory.setWord(seed, ((75 * (memory.word(seed) + 1)) % 65_537) - 1);
        return memory.word(seed) / 65_536;
      },
      PEEK(value: number) {
        const address = whole(value);
        if (address < dialect.layout.program) system.beforePeek(address);
        return memory.byte(address);
      },
      ...system.operators,
    },
    string: {
      ...ON_STRINGS,
      '+'(a: Codes, b: Codes) {
        memory.needRoom(a.length + b.length);
        memory.chargeForMoving(a.length + b.length);
        return a + b;
      },
      ...system.operators,
    },
  };
}
