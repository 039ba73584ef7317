// Pages to read: the rules, and the best scores.

import type { Program } from '../../../emulator/index.ts';
import {
  area,
  BLACK,
  type Canvas,
  CYAN,
  type Page,
  type Spectrum,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { BLOCKS } from '../art/blocks.ts';
import { OLD_WORDS, REVISIONS } from '../revisions.ts';
import { LEVEL_NAMES, LEVELS, RECIPES } from '../rules/levels.ts';
import { COLOUR_NAMES, COLOURS } from '../rules/pieces.ts';
import { BEST_KEPT, type Records } from '../rules/records.ts';

const HEADING = { ink: YELLOW, bright: true };
const TEXT = { ink: WHITE, bright: true };

const AIM = `Make all seven columns of the board match the pattern before your 40 pieces run out.

Every deal can be won.

Each colour has its symbol:`;

function drawAim(canvas: Canvas): void {
  canvas.print(2, 1, 'The aim', HEADING);
  canvas.paragraph(area(4, 1, 30, 8), AIM, TEXT);
  COLOURS.forEach((colour, at) => {
    const [row, column] = [13 + 3 * (at >> 1), 4 + 14 * (at & 1)];
    const { large, hue } = BLOCKS[colour];
    canvas.draw(row, column, large, { ink: BLACK, paper: hue });
    canvas.print(row, column + 3, COLOUR_NAMES[colour], { ink: hue, bright: true, tall: true });
  });
}

const MOVES = `# Add: a gold outline
A piece goes in at the floor and pushes the rest up. Blocks with nothing under them fall. Any pushed over the top are destroyed.

# Remove: a red outline
Takes out that very shape, at the floor, if every block in it is of the piece's colour. The rest fall.

# Trash
Throws a piece away, and the next takes its place.`;

const scoring = (largerCombo: string): string => `# Scoring

Any piece used or trashed   -1
A column matched           +10
Two by one move            +40
Three by one move          +90
${largerCombo}The whole pattern          +50
  and each piece left       +1

A column pays only once, so it can be worth holding one back for a combo.

Only a first attempt at a deal can set a best score.`;

const CONTROLS = `# Mouse or finger
Drag a piece to a column or to the Trash. The right button removes, and so does the REMOVE switch. Or tap a piece, tap a column, and tap again.

# Keys
1 2 3, P     take a piece
Left Right   move it
A            add
R            remove
T            trash
Up Down      set the switch
Enter        do as outlined
M            menu`;

const FRIENDS = `# Challenge a friend
Choose Share this deal in the menu. The link carries the deal, and your result once you have one. Your friend plays it and sends it back.

Only a first attempt is a result. Later ones are practice.

# Challenges
This list is on the title screen. Open a deal there to see everyone's results, and to watch their moves.`;

export function readRules(zx: Spectrum): Program {
  const { clearerAdvice, challenges } = REVISIONS.at(zx.revision);
  const pages = [drawAim, MOVES, scoring(clearerAdvice ? '' : OLD_WORDS.comboOfFour), CONTROLS];
  return zx.read('Rules', challenges ? [...pages, FRIENDS] : pages);
}

export function scoresPage(records: Records): Page {
  return (canvas) => {
    LEVELS.forEach((level, at) => {
      const top = 2 + 6 * at;
      canvas.print(top, 3, LEVEL_NAMES[level], { ...HEADING, tall: true, bold: true });
      RECIPES[level].colours.forEach((colour, across) => {
        canvas.draw(top, 27 - 2 * across, BLOCKS[colour].large, { ink: BLACK, paper: BLOCKS[colour].hue });
      });
      for (let place = 0; place < BEST_KEPT; place++) {
        const best = records[level].best[place];
        const line = best ? `${String(best.score).padStart(3)} in deal ${best.deal}` : '...';
        canvas.print(top + 2 + place, 3, `${place + 1}. ${line}`, best && place === 0 ? TEXT : { ink: CYAN });
      }
    });
  };
}
