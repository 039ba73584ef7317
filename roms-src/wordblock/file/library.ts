// The puzzles on the disk: those that ship, and those that players have written or dropped in.

import { InkeyError } from '../../../emulator/index.ts';
import type { Entry, Mac } from '../../../emulator/mac/index.ts';
import { REVISIONS } from '../revisions.ts';
import { readMe } from '../screens/read-me.ts';
import { idAtHead, readPuzzleFile } from './code.ts';
import { SHIPPED_PUZZLES } from './puzzles.ts';
import { type Puzzle, puzzleOf, titleOf } from './terms.ts';

export const FOLDER = 'WORDBLOCK Puzzles';

export function install(mac: Mac): void {
  const puzzles = SHIPPED_PUZZLES.map(({ name, code }) => [`${FOLDER}/${name}`, code]);
  mac.volume.install({
    name: 'Games Disk',
    inbox: FOLDER,
    files: { 'Read Me': readMe(REVISIONS.at(mac.revision)), ...Object.fromEntries(puzzles) },
  });
}

/** The puzzle in a file, or why there is none. */
export function readPuzzle(mac: Mac, file: Entry): Puzzle | InkeyError {
  const bare = !REVISIONS.at(mac.revision).mailedPuzzles;
  try {
    return puzzleOf(file.name, readPuzzleFile(mac.volume.read(file), file.name, { bare }));
  } catch (error) {
    if (error instanceof InkeyError) return error;
    throw error;
  }
}

/** Undefined if the file does not look like a puzzle. Only its head is looked at, so a replay does not carry it. */
export function idOf(mac: Mac, file: Entry): string | undefined {
  if (file.kind !== 'file') return undefined;
  if (file.locked) return SHIPPED_PUZZLES.find(({ name }) => name === file.name)?.id;
  if (REVISIONS.at(mac.revision).privatePuzzles) return idAtHead((at) => mac.disk.peek(file.path, at + 1)?.[at]);
  const puzzle = readPuzzle(mac, file);
  if (puzzle instanceof InkeyError) return undefined;
  mac.disclose({ spoils: titleOf(puzzle) });
  return puzzle.id;
}
