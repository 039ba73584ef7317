// The changes in the Spectrum's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({});
