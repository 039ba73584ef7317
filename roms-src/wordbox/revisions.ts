// Every change in how WordBox behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({});

/** The version of the word list that a revision plays with. */
export function lexiconVersion(_revision: number): number {
  return 1;
}
