// BASin saves a program's variables in the header of its listing, as in `Var a: NumArray(3) = 1, 2, 3`.

import { type Codes, char, word } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { nearest } from '../numbers/arithmetic.ts';
import { fiveBytes } from '../numbers/five-bytes.ts';
import { arrayOf, COUNTER, headOf, NUMBER, NUMBER_ARRAY, STRING, STRING_ARRAY } from '../variable-layout.ts';

const DECLARATION = /^ *Var +([a-z][a-z\d ]*)\$?: *(\w+)(?:\(([\d, ]+)\))? *=(.*)$/i;

/** A variable as it lies in memory, or undefined if the line is not understood. */
export function variableOfHeader(
  dialect: Dialect,
  line: string,
  characters: (text: string) => Codes,
): Codes | undefined {
  const [, spelled = '', kind = '', dimensions = '', values = ''] = DECLARATION.exec(line) ?? [];
  const name = dialect.encode(spelled.replaceAll(' ', '').toLowerCase());
  const sizes = dimensions.split(',').map(Number);
  const count = sizes.reduce((product, size) => product * size, 1);
  if (name.length > 1 && kind !== 'Num') return undefined;

  if (kind === 'Str') {
    const text = characters(values.trim().slice(1, -1).replaceAll('""', '"'));
    return headOf(name, STRING) + word(text.length) + text;
  }
  if (kind === 'StrArray') {
    const rows = values.trim().slice(1, -1).split(/", *"/);
    const text = rows.map((row) => characters(row.replaceAll('""', '"'))).join('');
    return count > 0 && text.length === count ? arrayOf(name, STRING_ARRAY, sizes, text) : undefined;
  }
  const numbers = values.split(',').map(Number);
  if (!numbers.every((value) => Math.abs(value) < 1e38)) return undefined;
  const stored = numbers.map((value) => fiveBytes(nearest(value), dialect.hasShortNumbers));
  if (kind === 'Num' && stored.length === 1) return headOf(name, NUMBER) + stored.join('');
  if (kind === 'NumArray' && stored.length === count) return arrayOf(name, NUMBER_ARRAY, sizes, stored.join(''));
  if (kind !== 'NumFOR' || stored.length !== 5) return undefined;
  const place = word(numbers[3] ?? 0) + char((numbers[4] ?? 0) & 255);
  return headOf(name, COUNTER) + stored.slice(0, 3).join('') + place.slice(0, dialect.layout.placeSize);
}
