// The word being made, by pen, by keys or by both.

import { type Board, CUBES, findPath, lettersOn, NEIGHBOURS, type Path, spell } from './board.ts';

export interface Entry {
  readonly letters: string;
  /** The cubes that are lit. None, if typed letters cannot be formed. */
  readonly path: Path;
}

export const NO_ENTRY: Entry = { letters: '', path: [] };

/** Every cube, with Qu among them. */
const LONGEST_ENTRY = CUBES + 1;

export function entryOf(board: Board, path: Path): Entry {
  return { letters: spell(board, path), path };
}

/** A Q lights the Qu cube before its U has been typed. */
const awaitingU = (letters: string): string => (letters.endsWith('Q') ? `${letters}U` : letters);

/** Keeps to the cubes that are lit where it can, so that the path does not jump about. */
function relight(board: Board, lit: Path, letters: string): Entry {
  const wanted = awaitingU(letters);
  const next = (NEIGHBOURS[lit.at(-1) ?? -1] ?? []).filter(
    (cube) => !lit.includes(cube) && wanted.endsWith(lettersOn(board, cube)),
  );
  const nearby = [lit, lit.slice(0, -1), ...next.map((cube) => [...lit, cube])];
  return { letters, path: nearby.find((path) => spell(board, path) === wanted) ?? findPath(board, wanted) ?? [] };
}

export function typeLetter(board: Board, entry: Entry, letter: string): Entry {
  return entry.letters.length < LONGEST_ENTRY ? relight(board, entry.path, entry.letters + letter) : entry;
}

/** Takes back the last cube, or the last letter if none is lit. */
export function erase(board: Board, entry: Entry): Entry {
  if (entry.path.length > 0) return entryOf(board, entry.path.slice(0, -1));
  return relight(board, [], entry.letters.slice(0, -1));
}
