// A challenge before it is started: who sent it and the score to beat, and nothing of the deal itself.

import { dayInWords, type OpenChallenge, plural } from '../../../emulator/index.ts';
import {
  area,
  BLACK,
  BLUE,
  buttonRow,
  type Canvas,
  CYAN,
  GREEN,
  type Scene,
  type Spectrum,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { BLOCKS } from '../art/blocks.ts';
import { dealIn } from '../rules/challenge.ts';
import { RECIPES } from '../rules/levels.ts';
import { shownName } from './names.ts';
import { readRules } from './pages.ts';
import { drawSea } from './view/sea.ts';

const BUTTONS = buttonRow(
  18,
  [
    { label: 'Start', key: 's', style: { paper: GREEN } },
    { label: 'Rules', key: 'r' },
    { label: 'Later', key: 'l' },
  ],
  1,
  30,
);
const TARGET = area(9, 4, 24, 6);
const TEXT = { ink: WHITE, bright: true };
const BIG = { ink: YELLOW, bright: true, tall: true, bold: true };

function greeting({ from, day }: OpenChallenge): string {
  if (from) return `${shownName(from, 14)} challenges you!`;
  return day ? 'The deal of the day' : 'A challenge!';
}

function drawTarget(canvas: Canvas, { toBeat, standings }: OpenChallenge): void {
  const { row } = TARGET;
  canvas.frame(TARGET, { ink: BLUE, bright: true });
  if (!toBeat) {
    canvas.centre(row + 2, 'Nobody has a score.', TEXT);
    canvas.centre(row + 3, 'Set one to beat!', TEXT);
    return;
  }
  const others = standings.length > 1 ? `, best of ${standings.length}` : '';
  canvas.centre(row + 1, 'Score to beat', { ink: CYAN, bright: true });
  canvas.centre(row + 2, `${toBeat.points}`, BIG);
  canvas.centre(row + 4, shownName(toBeat.name, TARGET.width - 2 - others.length) + others, TEXT);
}

/** Says whether the player wants to start. */
export function invitationScene(zx: Spectrum, challenge: OpenChallenge): Scene<boolean> {
  const { title, day, from, toBeat, standings } = challenge;
  const { colours } = RECIPES[dealIn(challenge.terms).level];
  const opened = zx.frame;
  return {
    draw(canvas) {
      canvas.heading(`SILD  ${day ? dayInWords(day) : 'Challenge'}`);
      canvas.centre(2, greeting(challenge), TEXT);
      canvas.centre(4, title, BIG);
      colours.forEach((colour, at) => {
        const { large, hue } = BLOCKS[colour];
        canvas.draw(7, 16 - colours.length + 2 * at, large, { ink: BLACK, paper: hue, bright: true });
      });
      drawTarget(canvas, challenge);
      canvas.centre(16, 'Only your first attempt counts', { ink: CYAN });
      drawSea(canvas, zx.phase(4, opened));
    },
    buttons: () => BUTTONS,
    focus: 's',
    key(key) {
      if (key === 'r') return readRules(zx);
      return key === 's' || key === 'l' || key === 'Escape' ? key === 's' : undefined;
    },
    describe: () => [
      `${title}${from ? `, from ${from}` : ''}.`,
      ...(toBeat ? [`${plural(standings.length, 'result')} so far. ${toBeat.name} leads with ${toBeat.points}.`] : []),
    ],
  };
}
