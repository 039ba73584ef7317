// The Read Me on the disk, which the Help menu shows too.

import { type Flags, OLD_END_OF_READ_ME } from '../revisions.ts';

const RULES = `WORDBLOCK

A text that you have never seen lies under a wall of blocks, one block to a letter. Uncover all of it before your 1000 points run out.

Double-click WORDBLOCK, choose Open from the File menu, and begin with Puzzle 1. You may open another at any time: each one waits where you left it.

BUYING
Click a letter at the foot of the screen, and it shows wherever it occurs. A consonant costs 100 and a vowel 200, even if the text has none.

GUESSING
Drag a letter onto a block. If it is right, that block opens and you win 10. If it is wrong, you lose 50. To change your mind, let go on the black.

SEQUENCES
After a right guess the next block lights up. Keep following the light and you win 10, 20, 30, 40 and so on, but a miss costs 50, 100, 150, 200. A miss, a purchase or a guess elsewhere ends the sequence.

THE END
Go below zero and the puzzle is wiped out. Open every block and it is solved. Do that with 1000 or more and you may be proud. The Open dialog shows how your first attempt at each puzzle went.

KEYS AND FINGERS
The bar under a block is the cursor. The arrows move it, Tab takes it to the next word, and a click puts it anywhere. Type a letter, then press Return to guess it there or Space to buy it. On a touch screen, tap a block and a letter, then Guess or Buy.

`;

const END = `CHALLENGE A FRIEND
Choose Send Puzzle from the File menu. The link carries the puzzle and your first attempt, and comes back with your friend's. Later attempts are practice. Challenges, in the same menu, lists them all.

YOUR OWN PUZZLES
Type or paste up to about 40 words into the Puzzle Coder, then save them in the folder or send them. As the author you have no result, but you see everybody else's. Puzzle files are coded to spoil peeking, and one that has been altered will not open.
`;

export function readMe({ challenges }: Flags): string {
  return RULES + (challenges ? END : OLD_END_OF_READ_ME);
}
