// The changes in the ZX81's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({});
