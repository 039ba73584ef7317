// The puzzles on the disk: those that ship, and those that players have written or dropped in.

import { InkeyError } from '../../../emulator/index.ts';
import type { Entry, Mac } from '../../../emulator/mac/index.ts';
import { REVISIONS } from '../revisions.ts';
import { readMe } from '../screens/read-me.ts';
import { readPuzzleFile } from './code.ts';
import { SHIPPED_PUZZLES } from './puzzles.ts';
import { type Puzzle, puzzleOf } from './terms.ts';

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
