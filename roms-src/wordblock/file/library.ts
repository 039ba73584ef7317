// The puzzles on the disk: those that ship, and those that players have written or dropped in.

import type { Share } from '../../../emulator/index.ts';
import { InkeyError } from '../../../emulator/index.ts';
import type { Entry, Mac } from '../../../emulator/mac/index.ts';
import { READ_ME } from '../screens/read-me.ts';
import { encodePuzzle, puzzleId, readPuzzleFile } from './code.ts';
import { SHIPPED_PUZZLES } from './puzzles.ts';

export const FOLDER = 'WORDBLOCK Puzzles';
const LONGEST_NAME = 31;

export interface Puzzle {
  readonly name: string;
  readonly text: string;
  /** Scores and saved games know it by this, whatever its file is called. */
  readonly id: string;
}

export function puzzleOf(name: string, text: string): Puzzle {
  return { name, text, id: puzzleId(text) };
}

export function install(mac: Mac): void {
  const puzzles = SHIPPED_PUZZLES.map(({ name, code }) => [`${FOLDER}/${name}`, code]);
  mac.volume.install({
    name: 'Games Disk',
    inbox: FOLDER,
    files: { 'Read Me': READ_ME, ...Object.fromEntries(puzzles) },
  });
}

/** The puzzle in a file, or why there is none. */
export function readPuzzle(mac: Mac, file: Entry): Puzzle | InkeyError {
  try {
    return puzzleOf(file.name, readPuzzleFile(mac.volume.read(file), file.name));
  } catch (error) {
    if (error instanceof InkeyError) return error;
    throw error;
  }
}

/** Undefined if the file is not a sound puzzle. */
export function idOf(mac: Mac, file: Entry): string | undefined {
  if (file.kind !== 'file') return undefined;
  if (file.locked) return SHIPPED_PUZZLES.find(({ name }) => name === file.name)?.id;
  const puzzle = readPuzzle(mac, file);
  return puzzle instanceof InkeyError ? undefined : puzzle.id;
}

/** A link names a puzzle that ships, and carries any other. Neither says how far the sender has got. */
export function shareOf({ name, text, id }: Puzzle): Share {
  const shipped = SHIPPED_PUZZLES.find((puzzle) => puzzle.id === id);
  if (shipped) return { label: shipped.name, options: { open: shipped.name } };
  const open = [...name.replace(/[/\p{Cc}]/gu, ' ')].slice(0, LONGEST_NAME).join('').trim() || 'Puzzle';
  return { label: `The puzzle “${open}”`, options: { open }, files: { [open]: encodePuzzle(text) } };
}
