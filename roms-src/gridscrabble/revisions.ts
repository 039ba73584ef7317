// Every change in how Gridscrabble behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({
  library: {
    since: 2,
    what: 'A chain has an id and one entry on the disk, into which every copy that arrives is merged',
  },
  seating: {
    since: 2,
    what: 'Joining takes nobody’s turn, the menu asks who is here, and a computer cannot start alone',
  },
  sendAtOnce: { since: 2, what: 'Send leaves no box to close' },
  secondWordList: { since: 2, what: 'New chains are played with version 2 of the word list' },
  typeAhead: { since: 2, what: 'Keys that are typed during a search are kept for the turn that follows' },
  nearGuesses: { since: 2, what: 'A misspelt word in a chain gets "did you mean" only if a known word is near it' },
  clearerWords: {
    since: 2,
    what: 'The news says what to do next, the rules and the last skip say more, and the title has a true credit',
  },
});

export type Changes = ReturnType<typeof REVISIONS.at>;

/** The newest version of the word list that a revision knows. New chains get it, and older chains keep their own. */
export function lexiconVersion(revision: number): number {
  return REVISIONS.at(revision).secondWordList ? 2 : 1;
}

/** The pages of the rules that `clearerWords` has replaced, by their place among the pages. */
export const FIRST_RULES: Readonly<Record<number, string>> = {
  0: `# A remix
Add one word of 2 to 8 letters across or down, or skip. No names, and no word twice.

It makes one word only: no other letter may touch its ends or its new tiles' sides.

# Where it goes
The first word goes anywhere. To enter the board, cross another player's word. After that, cross one of your own.

The words that you may cross are bold, and show buds.`,
  2: `# Attacks
Every tile of your word turns your colour. But as you enter, your first letter stays with its owner.

# Cut
Take a tile of a word that you cross. Its owner loses 2 x its value: 3 x on green, 4 x on blue. On silver or gold their whole word loses that bonus.

# Swallow
Cover a word along its length, for 1 more. Its player loses each letter's value, plus 1.`,
  5: `# Remix by link
Choose Send to pass the chain on, as a link or a file. Whoever opens it picks their name or joins, plays, and sends it on in turn. Anyone may play next but the last to have played.

To start one, begin a game with only yourself in it.

# Credit
The rules are an idea that GC_Collabs posted on Scratch in 2024 and never built.`,
};

/** The foot of the title, before `clearerWords`. */
export const FIRST_FOOTER = ' The remix chain   © INKEY 1984 ';
