// Chooses the puzzle that the default button opens, on the welcome screen and after a puzzle.

import type { Entry, Mac } from '../../../emulator/mac/index.ts';
import { FOLDER, idOf } from '../file/library.ts';
import type { Puzzle } from '../file/terms.ts';
import type { Progress } from './progress.ts';

export interface NextPuzzle {
  readonly name: string;
  /** Without a file, it is the puzzle that was left open. */
  readonly file?: Entry;
}

/** The player's own puzzle that was left open; or else the first that is new to them, from `last` on and round again. */
export function lookAhead(mac: Mac, progress: Progress, last: Puzzle | undefined): NextPuzzle | undefined {
  const { index, flags } = progress;
  if (!flags.privatePuzzles) index.findPlace();
  if (index.place.left) return { name: index.place.left.name };
  const files = mac.volume.list(FOLDER);
  const isLast = (file: Entry): boolean =>
    flags.privatePuzzles ? idOf(mac, file) === last?.id : file.name === last?.name;
  const from = last ? files.findIndex(isLast) + 1 : 0;
  const file = [...files.slice(from), ...files.slice(0, from)].find((each) => {
    const id = idOf(mac, each);
    return id !== undefined && !progress.isKnown(id) && !(flags.privatePuzzles && progress.refused.has(each.path));
  });
  return file && { name: file.name, file };
}
