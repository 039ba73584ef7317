import { expect, test } from 'vitest';
import { SMALL_FONT, SYSTEM_FONT } from '../../charset/mac/fonts.ts';

const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(at + 32));

function inkedRows(font, character) {
  const { width, pixels } = font.glyph(character);
  return [Math.floor(pixels.indexOf(1) / width), Math.floor(pixels.lastIndexOf(1) / width)];
}

test('the system font has the measured advances', () => {
  const advances = { 3: "'", 4: ' ,.:;il', 5: '()[]{|}', 6: '!<>IT`fjrt', 7: '"$*+-/EFJLS\\cs' };
  const all = Object.entries({ ...advances, 9: 'KN', 10: '#&', 11: '%@⌘', 12: 'MWmw' });
  const measured = (character) => Number(all.find(([, some]) => some.includes(character))?.[0] ?? 8);
  expect([...ASCII, '⌘'].filter((character) => SYSTEM_FONT.width(character) !== measured(character))).toEqual([]);
  expect(SYSTEM_FONT.width('AppleShare requires AppleTalk.')).toBe(202);
});

test('capitals and small letters have the measured heights', () => {
  expect([inkedRows(SYSTEM_FONT, 'H'), inkedRows(SYSTEM_FONT, 'x')]).toEqual([
    [3, 11],
    [5, 11],
  ]);
  expect(inkedRows(SMALL_FONT, 'H')).toEqual([3, 9]);
});

test.each([SYSTEM_FONT, SMALL_FONT])('no two letters of a font look alike, accents included (%#)', (font) => {
  const characters = [
    ...ASCII.filter((character) => character !== '0'),
    ...'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûüÀÃÕÿŸÂÊÁËÈÍÎÏÌÓÔÒÚÛÙ',
  ];
  expect(characters.filter((character) => !font.has(character))).toEqual([]);
  const shapes = characters.map((character) => font.glyph(character).pixels.join(''));
  expect(characters.filter((_, at) => shapes.indexOf(shapes[at]) !== at)).toEqual([]);
});
