// Every change in how WordBox behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({
  challenges: { since: 2, what: 'Challenges are played and listed, and a saved board is read only when it is opened' },
  secondWordList: { since: 2, what: 'New games use version 2 of the word list' },
  richBoards: { since: 2, what: 'A roll with few common words is rolled again' },
  seatsEveryNewcomer: { since: 2, what: 'New Player never unseats a player who has just been added' },
  explainsDragging: { since: 2, what: 'A tap on a cube in DRAG mode enters nothing, and says how to drag' },
  guardsStartGame: { since: 2, what: "Start Game waits a moment after the last player's time has run out" },
  labelsWords: { since: 2, what: 'The Words display names its two scores, and says who cancelled a word' },
});

export type Flags = ReturnType<typeof REVISIONS.at>;

export const NEWEST_WORD_LIST = 2;

/** The version of the word list that a new game is played with. Undefined is version 1, as in a saved game. */
export function wordListFor(flags: Flags): number | undefined {
  return flags.secondWordList ? NEWEST_WORD_LIST : undefined;
}

/** Revision 1 said this whether or not the host had shown a link. */
export const OLD_SEND_MESSAGE = 'This board is ready to send';

/** The end of the help's Scores Display topic, before challenges had a topic of their own. */
export const OLD_SEND_HELP = [
  '# Challenge a friend',
  'Send this board, on the File menu or the Infrared icon, makes a link to the same grid.',
];
