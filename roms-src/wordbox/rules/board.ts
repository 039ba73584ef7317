// The 5x5 grid of letter cubes: how it is rolled, written and read, and which words it can form.

import type { Random } from '../../../emulator/index.ts';
import { InputError, plural, quote } from '../../../emulator/index.ts';

/** 25 capitals, row by row. Q stands for the Qu cube. */
export type Board = string;

/** Cubes in the order of spelling, each by its place in the board, 0 to 24. */
export type Path = readonly number[];

export const SIDE = 5;
export const CUBES = SIDE * SIDE;

export const DICE: readonly string[] = [
  ...['AAAFRS', 'AAEEEE', 'AAFIRS', 'ADENNN', 'AEEEEM'],
  ...['AEEGMU', 'AEGMNN', 'AFIRSY', 'BJKQXZ', 'CCENST'],
  ...['CEIILT', 'CEILPT', 'CEIPST', 'DDHNOT', 'DHHLOR'],
  ...['DHLNOR', 'DHLNOR', 'EIIITT', 'EMOTTT', 'ENSSSU'],
  ...['FIPRSY', 'GORRVW', 'IPRRRY', 'NOOTUW', 'OOOTTU'],
];

export const EVERY_CUBE: Path = Array.from({ length: CUBES }, (_, cube) => cube);

export const rowOf = (cube: number): number => Math.floor(cube / SIDE);
export const columnOf = (cube: number): number => cube % SIDE;

export function areAdjacent(a: number, b: number): boolean {
  return a !== b && Math.abs(rowOf(a) - rowOf(b)) <= 1 && Math.abs(columnOf(a) - columnOf(b)) <= 1;
}

/** For each cube, those that touch it, diagonals included. */
export const NEIGHBOURS: readonly Path[] = EVERY_CUBE.map((a) => EVERY_CUBE.filter((b) => areAdjacent(a, b)));

export function rollBoard(random: Random): Board {
  return random
    .shuffle(DICE)
    .map((die) => die.charAt(random.int(die.length)))
    .join('');
}

/** What a cube adds to a word: one capital, or QU. */
export function lettersOn(board: Board, cube: number): string {
  const letter = board.charAt(cube);
  return letter === 'Q' ? 'QU' : letter;
}

export function spell(board: Board, path: Path): string {
  return path.map((cube) => lettersOn(board, cube)).join('');
}

/** No real word comes near this, but a row of As on a board of As could be tried in billions of ways. */
const MOST_STEPS = 20_000;

/** The ways to form a word, given in capitals: all of them, or the first `most`. */
export function pathsOf(board: Board, word: string, most = Number.POSITIVE_INFINITY): Path[] {
  const found: Path[] = [];
  const path: number[] = [];
  let steps = 0;
  const extend = (at: number, choices: Path): void => {
    if (at === word.length) found.push([...path]);
    for (const cube of choices) {
      if (found.length >= most || steps > MOST_STEPS) return;
      const letters = lettersOn(board, cube);
      if (!word.startsWith(letters, at) || path.includes(cube)) continue;
      steps++;
      path.push(cube);
      extend(at + letters.length, NEIGHBOURS[cube] ?? []);
      path.pop();
    }
  };
  extend(0, EVERY_CUBE);
  return found;
}

export function findPath(board: Board, word: string): Path | undefined {
  return pathsOf(board, word, 1)[0];
}

/** The cube that shows in a place of the grid, once it has been turned clockwise by some quarters. */
export function cubeShownAt(place: number, quarters: number): number {
  return quarters === 0 ? place : cubeShownAt((SIDE - 1 - columnOf(place)) * SIDE + rowOf(place), quarters - 1);
}

/** `ANTSI/ORULT/OBDEA/HKEPS/IRNES` */
export function formatBoard(board: Board): string {
  let rows = board.slice(0, SIDE);
  for (let first = SIDE; first < board.length; first += SIDE) rows += `/${board.slice(first, first + SIDE)}`;
  return rows;
}

function badBoard(reason: string): InputError {
  return new InputError(reason, undefined, { code: 'bad-option', subject: 'board' });
}

function readCubes(text: string, count: number, what: string): string {
  const letters = text.replace(/\s/g, '');
  // Q and U may be neighbours, so QU is one cube only where there are letters to spare.
  const cubes = letters.length > count ? letters.replaceAll('QU', 'Q') : letters;
  if (cubes.length === count) return cubes;
  throw badBoard(`${what} has ${plural(cubes.length, 'cube')}, and needs ${count}`);
}

/** Reads rows split by `/`, white space or nothing, in either case. The Qu cube is Q or QU. */
export function parseBoard(text: string): Board {
  const stray = /[^a-zA-Z/\s]/u.exec(text)?.[0];
  if (stray) throw badBoard(`a board has only the letters A to Z, with "/" between rows, not ${quote(stray)}`);

  const capitals = text.toUpperCase();
  const slashed = capitals.includes('/');
  const rows = capitals.split(slashed ? '/' : /\s/).filter((row) => row.trim() !== '');
  if (rows.length === SIDE) {
    return rows.map((row, at) => readCubes(row, SIDE, `row ${at + 1} of the board, ${quote(row.trim())},`)).join('');
  }
  if (slashed) throw badBoard(`the board has ${plural(rows.length, 'row')}, and needs ${SIDE}`);
  return readCubes(capitals, CUBES, 'the board');
}
