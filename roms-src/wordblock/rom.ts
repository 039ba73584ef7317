// WORDBLOCK, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';
import { REVISIONS } from './revisions.ts';

/** A puzzle is known by its heading or by a line of its cipher, so that one that has been altered is still claimed. */
function ownsFile(start: string): boolean {
  const line = /^[> \t]*(?:WORDBLOCK\s+PUZZLE\s+\d|(?:[B-DF-HJ-NPR-TW]{5}\s+){3})/m;
  return line.test(start) || start.replace(/\s/g, '').startsWith('WORDBLOCKPUZZLE');
}

export const wordblock = defineRom({
  id: 'wordblock',
  title: 'WORDBLOCK',
  machine: 'mac',
  revision: REVISIONS.newest,
  machineRevision: 2,
  options: {
    open: { kind: 'launch', description: 'the puzzle to start in: "Puzzle 7", or the name of a file on the disk' },
  },
  summary: 'Hangman for a whole paragraph: buy a few letters, then bet on the rest.',
  origin: 'From the read-me of a lost Macintosh game that was written in FutureBASIC.',
  howToPlay: [
    'Double-click WORDBLOCK and open a puzzle. Each block hides a letter, and you have 1000 points. Below zero, you fail.',
    'Click a letter at the foot to buy it, for 100 or 200 for a vowel. Drag it onto a block to guess: 10 if right, 50 lost if wrong.',
    'After a right guess the next block lights up. Follow the light and the stakes climb: 20, 30, 40 to win, and 100, 150, 200 to lose.',
    'By keyboard, type a letter; Enter guesses it at the cursor and Space buys it. By finger, tap a block and a letter, then Guess or Buy.',
    'To challenge a friend, choose Send Puzzle from the File menu: the link carries your first attempt, and comes back with theirs. Or write your own in the Puzzle Coder.',
  ],
  challenges: {
    load: async () => (await import('./rules/challenge.ts')).CHALLENGE_RULES,
    ownsFile,
    oldGameFile: 'System Folder/WORDBLOCK Bookmark',
  },
  demo: async () => (await import('./demo.ts')).DEMO,
  load: async () => (await import('./game.ts')).boot,
});
