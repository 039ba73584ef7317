// The changes in the behaviour of both BASICs since their first release. A change in what anything costs is one too.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({});
