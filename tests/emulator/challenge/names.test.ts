import { expect, test } from 'vitest';
import { legibleName, namesInWords } from '../../../emulator/index.ts';

const isAscii = (character) => /^[ -~]$/.test(character);

test.each([
  ['Zoë', 'Zoe'],
  ['Wałęsa', 'Walesa'],
  ['Nguyễn', 'Nguyen'],
  ['OʼBrien', "O'Brien"],
  ['Dee 🐟', 'Dee'],
  ['Дмитрий', 'Dmitrii'],
  ['Женя', 'Zhenya'],
  ['Ђорђе', 'Djordje'],
  ['Ελένη Ψ', 'Eleni Ps'],
])('%s is shown as %s', (name, shown) => {
  expect(legibleName(name, isAscii)).toBe(shown);
});

test('names in other scripts get one nickname each, which is the same within a sentence', () => {
  const names = ['李明', '王芳', '山田 太郎', 'ケーコ', '민준', 'محمد', 'שרה', 'प्रिया', '🐟', '🐙'];
  const shown = names.map((name) => legibleName(name));
  for (const each of shown) expect(each).toMatch(/^Pal \w\w?$/);
  expect(new Set(shown).size).toBe(names.length);
  expect(legibleName('李明, 王芳 and Ann')).toBe(`${shown[0]}, ${shown[1]} and Ann`);
});

test('a list of names has "and" before the last', () => {
  expect([['Ann'], ['Ann', 'Bob'], ['Ann', 'Bob', 'Cy']].map(namesInWords)).toEqual([
    'Ann',
    'Ann and Bob',
    'Ann, Bob and Cy',
  ]);
});
