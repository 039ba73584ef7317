// The rules, as the game shows them.

import { type Canvas, GREEN, type Page, WHITE, YELLOW } from '../../../emulator/spectrum/index.ts';
import { BONUS_MARKS } from '../art/marks.ts';
import { BONUSES } from '../rules/board.ts';
import { LETTER_VALUES } from '../rules/points.ts';

const HEADING = { ink: YELLOW, bright: true };
const BODY = { ink: WHITE, bright: true };

function drawPoints(canvas: Canvas): void {
  canvas.print(2, 1, 'Letters', HEADING);
  LETTER_VALUES.forEach(([letters, value], at) => {
    const [row, column] = [3 + (at % 3), at < 3 ? 1 : 19];
    canvas.print(row, column, `${value}`, { ink: GREEN, bright: true });
    canvas.print(row, column + (at < 3 ? 4 : 2), letters, BODY);
  });
  canvas.print(6, 1, 'An odd D or G out is worth 2.', BODY);
  canvas.print(8, 1, 'Bonuses never run out', HEADING);
  Object.values(BONUSES).forEach(({ colour, name }, at) => {
    canvas.draw(9 + at, 1, BONUS_MARKS[colour].art, BONUS_MARKS[colour].style);
    canvas.print(9 + at, 3, `${colour.padEnd(7)}${name}`, BODY);
  });
  const text =
    'Add up all the letters, shared ones too, and round up. Then multiply by 1, plus 1 for each silver and 2 for each gold. A tile on a bonus is BRIGHT.';
  canvas.paragraph({ row: 14, column: 1, width: 30, height: 6 }, text, BODY);
}

export const RULES: readonly Page[] = [
  `# A remix
Add one word of 2 to 8 letters across or down, or skip. No names, and no word twice.

It makes one word only: no other letter may touch its ends or its new tiles' sides.

# Where it goes
The first word goes anywhere. To enter the board, cross another player's word. After that, cross one of your own.

The words that you may cross are bold, and show buds.`,
  drawPoints,
  `# Attacks
Every tile of your word turns your colour. But as you enter, your first letter stays with its owner.

# Cut
Take a tile of a word that you cross. Its owner loses 2 x its value: 3 x on green, 4 x on blue. On silver or gold their whole word loses that bonus.

# Swallow
Cover a word along its length, for 1 more. Its player loses each letter's value, plus 1.`,
  `# Charges
A skip earns a Charge, up to 3. Each allows 6 more letters. Your next word spends them all.

With 3 Charges you may build from anyone's word.

# The end
It comes after the agreed number of remixes, or when all in a row have skipped while holding 3 Charges. The highest score wins.`,
  `# Keys
Arrows   choose a square
E8       go to that square
Space    turn: across or down
A to Z   type the whole word
Tab      snap it into place
Enter    play it
?        hint
+        skip
Escape   wipe it, or the menu

# Pointer
Click or drag to move the word. Click its first square again to turn it.`,
  `# Remix by link
Choose Send to pass the chain on, as a link or a file. Whoever opens it picks their name or joins, plays, and sends it on in turn. Anyone may play next but the last to have played.

To start one, begin a game with only yourself in it.

# Credit
The rules are an idea that GC_Collabs posted on Scratch in 2024 and never built.`,
];
