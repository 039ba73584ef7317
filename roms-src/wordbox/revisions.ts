// Every change in how WordBox behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({});
