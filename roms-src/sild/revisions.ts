// Every change in how Sild behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({
  challenges: {
    since: 2,
    what: 'Deals are sent and received as challenges, first attempts are kept, and sharing opens no box of its own',
  },
  clearerAdvice: {
    since: 2,
    what: 'A removal is forecast as an addition is, the walkthrough says what was wrong, and no combo has four columns',
  },
  removeStaysChosen: {
    since: 2,
    what: 'After a refused drop with the right button, the piece in hand is still set to remove',
  },
});

/** What revision 1 says where later ones have other words, or none. */
export const OLD_WORDS = {
  comboOfFour: 'Four by one move          +160\n',
  comboLesson: 'ADD it to columns 4-6. The spare\npurples will go over the top.',
  shared: (deal: string): string => `Anyone who plays ${deal.toLowerCase()} gets this board and these pieces.`,
};
