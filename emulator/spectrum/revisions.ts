// The changes in the Spectrum's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({
  pastesText: { since: 2, what: 'A prompt takes pasted text whole, and says if it had to change or refuse it.' },
  solidPointer: { since: 2, what: 'The pointer is white with a black outline, whatever the colours under it.' },
  heldSeesBreak: { since: 2, what: 'BREAK stops a program that reads the keys with `held`.' },
  keepsAndContrasts: {
    since: 2,
    what: 'An ink or a paper of 8 keeps what a cell has, and one of 9 contrasts with it.',
  },
});
