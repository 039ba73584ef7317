import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../emulator/core/random.ts';
import { InputError } from '../../../emulator/errors.ts';
import {
  cubeShownAt,
  DICE,
  EVERY_CUBE,
  findPath,
  formatBoard,
  parseBoard,
  pathsOf,
  rollBoard,
  spell,
} from '../../../roms-src/wordbox/rules/board.ts';
import { dragAcross, isSensitive, pitchOf, tapCube } from '../../../roms-src/wordbox/rules/pen.ts';
import { CUBE_STYLES, cubeSize, FIRST_PREFS, SELECT_REGIONS } from '../../../roms-src/wordbox/rules/prefs.ts';
import { scoreWord } from '../../../roms-src/wordbox/rules/scoring.ts';

const GRID = parseBoard('ANTSI/ORULT/OBDEA/HKEPS/IRNES');

describe("the help file's grid", () => {
  test.each(['BOOK', 'RULES', 'SEATS'])('forms %s', (word) => expect(spell(GRID, findPath(GRID, word))).toBe(word));
  test.each(['STUBBED', 'SLEPT'])('cannot form %s', (word) => expect(findPath(GRID, word)).toBeUndefined());
  test('forms KEEPS in four ways', () => expect(pathsOf(GRID, 'KEEPS')).toHaveLength(4));
});

test.each([
  ['Linear', [1, 2, 3, 5, 8, 8, 8, 8]],
  ['Fibonacci', [1, 2, 3, 5, 8, 13, 21, 34]],
  ['Exponential', [1, 2, 4, 8, 16, 32, 64, 128]],
])('%s scoring of 4 to 11 letters', (method, row) => {
  expect(row.map((_, extra) => scoreWord('A'.repeat(4 + extra), method))).toEqual(row);
});

test('Qu is one cube and two letters', () => {
  const board = parseBoard('QuITAA/AAAAA/AAAAA/AAAAA/AAAAA');
  expect(findPath(board, 'QUIT')).toEqual([0, 1, 2]);
  expect(findPath(board, 'QIT')).toBeUndefined();
});

test('a hopeless search on a board of one letter ends', () => {
  expect(findPath('A'.repeat(25), `${'A'.repeat(24)}B`)).toBeUndefined();
});

test('a roll shows one face of every die', () => {
  const rollable = (board) => {
    const holder = new Map();
    const place = (cube, tried) =>
      DICE.some((faces, die) => {
        if (!faces.includes(board[cube]) || tried.has(die)) return false;
        tried.add(die);
        return (!holder.has(die) || place(holder.get(die), tried)) && holder.set(die, cube);
      });
    return EVERY_CUBE.every((cube) => place(cube, new Set()));
  };
  fc.assert(fc.property(fc.nat(), (seed) => rollable(rollBoard(new Random(seed)))));
  expect(rollable(GRID)).toBe(false);
});

test('a quarter turn is clockwise', () => {
  expect([0, 1, 2, 3, 4].map((place) => GRID[cubeShownAt(place, 1)]).join('')).toBe('IHOOA');
  expect(cubeShownAt(0, 2)).toBe(24);
});

describe('reading a board', () => {
  test.each(['antsi orult obdea hkeps irnes', 'ANTSIORULTOBDEAHKEPSIRNES', 'A N T S I / ORULT/OBDEA/HKEPS/IRNES/\n'])(
    '%j',
    (text) => expect(formatBoard(parseBoard(text))).toBe('ANTSI/ORULT/OBDEA/HKEPS/IRNES'),
  );

  test('names what is wrong', () => {
    expect(() => parseBoard('ANTSI/ORUL/OBDEA/HKEPS/IRNES')).toThrow('row 2 of the board, "ORUL", has 4 cubes');
    expect(() => parseBoard('ANTS1')).toThrow('not "1"');
  });

  test('gives a board or a clear error', () => {
    const nearly = fc.string({ unit: fc.constantFrom(...'AbQuQU/ '), minLength: 22, maxLength: 36 });
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly), (text) => {
        try {
          return /^[A-Z]{25}$/.test(parseBoard(text));
        } catch (error) {
          return error instanceof InputError;
        }
      }),
    );
  });
});

describe('the pen', () => {
  const centre = (prefs, cube) => ({
    x: (cube % 5) * pitchOf(prefs) + 15,
    y: Math.floor(cube / 5) * pitchOf(prefs) + 15,
  });
  const drag = (path, ...cubes) =>
    cubes
      .slice(1)
      .reduce(
        (sofar, cube, at) =>
          dragAcross(sofar, FIRST_PREFS, 0, centre(FIRST_PREFS, cubes[at]), centre(FIRST_PREFS, cube)),
        path,
      );

  test('one stroke along the diagonal takes its five cubes and no other, whatever the prefs', () => {
    const anyPrefs = fc.record({
      cubeStyle: fc.constantFrom(...CUBE_STYLES),
      region: fc.constantFrom(...SELECT_REGIONS),
      spacing: fc.nat(10),
      sensitivity: fc.integer({ min: 10, max: 16 }),
    });
    fc.assert(
      fc.property(anyPrefs, (prefs) => {
        fc.pre(prefs.sensitivity <= cubeSize(prefs.cubeStyle) / 2);
        expect(dragAcross([], prefs, 0, centre(prefs, 0), centre(prefs, 24))).toEqual([0, 6, 12, 18, 24]);
      }),
    );
  });

  test('going back undoes letters, and a used cube is ignored', () => {
    expect(drag([], 0, 3, 1)).toEqual([0, 1]);
    expect(drag([], 0, 1, 6, 0)).toEqual([0, 1, 6]);
  });

  test('a tap adds a neighbour, takes back the last cube and ignores the rest', () => {
    expect([7, 6, 0, 24].map((cube) => tapCube([0, 6], cube))).toEqual([[0, 6, 7], [0], [0, 6], [0, 6]]);
  });

  test('a square region has the corners that a circle lacks', () => {
    expect(isSensitive(FIRST_PREFS, 3, 3)).toBe(false);
    expect(isSensitive({ ...FIRST_PREFS, region: 'Square' }, 3, 3)).toBe(true);
    expect(isSensitive({ ...FIRST_PREFS, region: 'Square' }, 1, 15)).toBe(false);
  });
});
