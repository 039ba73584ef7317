// The rules, as the game shows them.

import { type Canvas, GREEN, type Page, WHITE, YELLOW } from '../../../emulator/spectrum/index.ts';
import { BONUS_MARKS } from '../art/marks.ts';
import { type Changes, FIRST_RULES } from '../revisions.ts';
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

const RULES: readonly Page[] = [
  `# A remix
Add one word of 2 to 8 letters across or down, or skip. No names, and no word twice. No other letter may touch its ends or its new tiles' sides.

# Where it goes
The first word goes anywhere. To enter the board, cross another player's word. After that, cross one of your own.

Extending a word is not crossing it: go at right angles. The words that you may cross are bold, and show buds.`,
  drawPoints,
  `# Attacks
Your word's tiles all turn your colour, except its first letter as you enter.

# Cut
Take a tile of a word that you cross. Its owner loses 2 x its value: 3 x on green, 4 x on blue. A cut D or G counts as 2. On silver or gold their whole word loses that bonus.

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
  `# Play a friend by link
Start a game with only you in it, play a word, and Send. They open the link, join, play and send it on. Anyone may go next but the last to play.

Load lists your chains and whose move it is. If two answer one link, you choose a side, and Backups keeps the other.

# Credit
The rules are an idea that GC_Collabs posted on Scratch in 2024 and never built.`,
];

export function rulePages({ clearerWords }: Changes): readonly Page[] {
  return clearerWords ? RULES : RULES.map((page, at) => FIRST_RULES[at] ?? page);
}
