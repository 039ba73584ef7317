// Every change in how WORDBLOCK behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({
  challenges: {
    since: 2,
    what: 'Puzzles are challenges: moves and authors are kept, and there are menus, buttons and help for them',
  },
  privatePuzzles: {
    since: 2,
    what: 'A puzzle file is read only when it is opened. Lists go by the heads of files, and there is an index',
  },
  mailedPuzzles: {
    since: 2,
    what: 'A saved puzzle has an extension, and one that mail has quoted or put in a letter still opens',
  },
  carefulGuesses: {
    since: 2,
    what: 'A guess or a dialog unselects the letter, a miss cannot be repeated, and Escape cancels a drag',
  },
  toldChanges: {
    since: 2,
    what: 'The Coder takes the nearest characters that the Mac has, and says what it does to a text and its lines',
  },
  sendAtOnce: { since: 2, what: 'Send leaves no message behind, since the host shows the link at once' },
  secondAttemptsShow: { since: 2, what: 'The Open dialog says that a later attempt is begun' },
});

export type Flags = ReturnType<typeof REVISIONS.at>;

/** What Send said before `sendAtOnce`. */
export const OLD_SEND_MESSAGE = 'The puzzle is ready to send, under Share.';

/** The Read Me ended with this before there were challenges. */
export const OLD_END_OF_READ_ME = `YOUR OWN PUZZLES
Type up to about 40 words into the Puzzle Coder, then save them in the folder or send them to a friend. Puzzle files are coded to spoil peeking, and one that has been altered will not open.
`;
