import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { overlaps } from '../../../emulator/core/boxes.ts';
import { contains } from '../../../emulator/core/geometry.ts';
import { CheckError, InkeyError, InputError } from '../../../emulator/errors.ts';
import { decodePuzzle, encodePuzzle, framePuzzle, readPuzzleFile } from '../../../roms-src/wordblock/file/code.ts';
import { SHIPPED_PUZZLES } from '../../../roms-src/wordblock/file/puzzles.ts';
import { blocksOf } from '../../../roms-src/wordblock/rules/attempt.ts';
import { cellOf, characterAt, FIELD, layOut } from '../../../roms-src/wordblock/rules/layout.ts';
import { macHas, wordCount } from '../../../roms-src/wordblock/rules/plain-text.ts';

const everyByte = Uint8Array.from({ length: 223 }, (_, at) => at + 33);
const MAC_CHARACTERS = [...new TextDecoder('macintosh').decode(everyByte).replace(/[\x7f\u00A0\uF8FF]/g, '')];

const word = fc.string({ unit: fc.constantFrom(...MAC_CHARACTERS), minLength: 1, maxLength: 8 });
const text = fc
  .array(fc.tuple(fc.constantFrom(' ', ' ', '  ', '\n'), word), { maxLength: 28, size: 'max' })
  .map((words) => `a${words.flat().join('')}`);

describe('the coder', () => {
  test('gives back exactly any text that it accepts', () => {
    fc.assert(fc.property(text, (plain) => decodePuzzle(encodePuzzle(plain)) === plain));
  });

  test('accepts every character of MacRoman, and the font can show each', () => {
    expect(MAC_CHARACTERS.filter((character) => !macHas(character) || !SYSTEM_FONT.has(character))).toEqual([]);
  });

  test('writes short lines of printable ASCII', () => {
    fc.assert(fc.property(text, (plain) => /^([ -~]{1,47}\n)+$/.test(encodePuzzle(plain))));
  });

  test('drops only what an editor adds', () => {
    expect(decodePuzzle(encodePuzzle('\uFEFF  Cafe\u0301\tau lait \r\n\r\nto go\r\n'))).toBe('Café au lait\nto go');
  });

  test.each([
    ['', 'note: the text has no letters to guess'],
    ['12 + ß = æ!', 'note: the text has no letters to guess'],
    ['Fine.\n\nŁódź', 'note:3: the Mac has no character "Ł" (U+0141)'],
    ['Smile 🙂', 'note:1: the Mac has no character "🙂" (U+1F642)'],
    ['a'.repeat(36), 'is longer than a row of 35 blocks'],
    ['seventeen '.repeat(40), 'the text needs 14 rows, and the screen has 11'],
  ])('refuses %j with the reason', (plain, message) => {
    expect(() => encodePuzzle(plain, 'note')).toThrow(message);
  });
});

describe('a coded puzzle', () => {
  test('of version 1 reads for good', () => {
    expect(
      decodePuzzle(`WORDBLOCK PUZZLE 1
      RJDRL HGRWD MDFPR HBKTW HDCSN DTCWG RLCCR NGSMK
      PPFFD RTKRS BD
      CHECK BGHTBSHJ`),
    ).toBe('Naïve, but “fun”.');
  });

  test('is caught when any character is changed, dropped or added', () => {
    const printable = fc.integer({ min: 33, max: 126 }).map((code) => String.fromCharCode(code));
    const character = fc.oneof(printable, fc.constantFrom(...'BCDFGHJKLMNPRSTW'));
    fc.assert(
      fc.property(text, fc.nat(), character, fc.constantFrom('change', 'drop', 'add'), (plain, where, other, edit) => {
        const code = encodePuzzle(plain).replace(/\s/g, '');
        const at = where % code.length;
        const edited = code.slice(0, at) + (edit === 'drop' ? '' : other) + code.slice(edit === 'add' ? at : at + 1);
        fc.pre(edited !== code);
        expect(() => decodePuzzle(edited)).toThrow(CheckError);
      }),
      { numRuns: 400 },
    );
  });

  test('is caught for every single change to one short puzzle', () => {
    const code = encodePuzzle('Hi');
    for (const { index } of code.matchAll(/\S/g)) {
      for (const other of 'BCDFGHJKLMNPRSTWAb2'.replace(code[index], '')) {
        expect(() => decodePuzzle(code.slice(0, index) + other + code.slice(index + 1))).toThrow(CheckError);
      }
    }
  });

  test('is never altered by line ends, a BOM, white space or UTF-16', () => {
    const space = fc.constantFrom(' ', '\t', '\r', '\n', '\r\n', '\u00A0', '\f');
    const form = fc.tuple(fc.constantFrom('', '\uFEFF'), fc.constantFrom('utf8', 'utf16le'), space);
    fc.assert(
      fc.property(text, fc.array(fc.tuple(fc.nat(), space)), form, (plain, strays, [bom, encoding, lineEnd]) => {
        const characters = [...encodePuzzle(plain).replaceAll('\n', lineEnd)];
        for (const [where, stray] of strays) characters.splice(where % (characters.length + 1), 0, stray);
        expect(readPuzzleFile(Buffer.from(bom + characters.join(''), encoding), 'p')).toBe(plain);
      }),
    );
  });

  test('from a newer version is told from an altered one, and from a file that is no puzzle', () => {
    expect(() => decodePuzzle(framePuzzle('BCDF', '2'))).toThrow(/newer version/);
    expect(() => decodePuzzle('Dear diary')).toThrow(InputError);
    expect(() => readPuzzleFile(new Uint8Array(70_000), 'p')).toThrow(/over 64 KB/);
  });

  test('with a true check value around nonsense is refused, as are any bytes at all', () => {
    const forged = fc.stringMatching(/^[A-Z]*$/).map((cipher) => Buffer.from(framePuzzle(cipher)));
    fc.assert(
      fc.property(fc.oneof(forged, fc.uint8Array()), (bytes) => {
        expect(() => readPuzzleFile(bytes, 'p')).toThrow(InkeyError);
      }),
    );
  });
});

describe('the layout', () => {
  const expectToFit = (plain) => {
    const layout = layOut(plain);
    for (const at of blocksOf(plain)) {
      const cell = cellOf(layout, at);
      const corner = { x: cell.x + cell.width - 1, y: cell.y + cell.height - 1 };
      if (!overlaps(FIELD, cell) || !contains(FIELD, cell) || !contains(FIELD, corner)) expect.fail(`${at} is outside`);
      if (characterAt(layout, corner.x, corner.y) !== at) expect.fail(`${at} cannot be hit`);
    }
    const words = layout.rows.flatMap(({ start, end }) => plain.slice(start, end).split(/\s+/));
    expect(words).toEqual(plain.split(/\s+/));
  };

  test('keeps words whole and every block in the field', () => {
    fc.assert(fc.property(text, expectToFit));
  });

  test('keeps the lines of verse, but not those of wrapped prose', () => {
    expect(layOut('One\nTwo\nThree').rows).toHaveLength(3);
    const prose = 'This line was wrapped by an editor at about\nforty columns.';
    expect(layOut(prose)).toEqual(layOut(prose.replace('\n', ' ')));
  });

  test('fits every shipped puzzle: 40 or more, all different, of 12 to 40 words', () => {
    const texts = SHIPPED_PUZZLES.map(({ code }) => decodePuzzle(code));
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.length).toBeGreaterThanOrEqual(40);
    expect(texts.map(wordCount).filter((words) => words < 12 || words > 40)).toEqual([]);
    texts.forEach(expectToFit);
  });
});
