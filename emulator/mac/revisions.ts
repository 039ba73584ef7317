// The changes in the Mac's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({});
