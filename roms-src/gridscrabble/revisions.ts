// Every change in how Gridscrabble behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({});

/** The newest version of the word list that a revision knows. New chains get it, and older chains keep their own. */
export function lexiconVersion(_revision: number): number {
  return 1;
}
