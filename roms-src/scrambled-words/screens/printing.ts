// Everything that the listing prints.

import type { FileProblem } from '../../../emulator/index.ts';
import { at, inverse, tab, type Zx81 } from '../../../emulator/zx81/index.ts';
import { REVISIONS } from '../revisions.ts';
import { roundOf, WORDS_EACH, winnerOf } from '../rules/turns.ts';
import type { BestScore } from '../saves.ts';
import type { Variables } from '../state/variables.ts';

export const WIDTH = 32;
const BLANK_ROW = ' '.repeat(WIDTH);
export const MARGIN = 2;
const FIRST_SLOT = 10;
const REMARK_ROW = 14;

const FRAME_EDGE = inverse('*'.repeat(11));
const FRAME_SLOTS = inverse('*') + ' '.repeat(9) + inverse('*');

const INSTRUCTIONS = [
  'TAKE TURNS TO UNSCRAMBLE TEN',
  'WORDS EACH. BEAT THE TIMER',
  'AND SCORE THE TIME LEFT.',
  '',
  'THERE IS NO BACKSPACE. AFTER',
  'A SLIP, FILL UP THE BOX AND',
  'START AGAIN.',
  '',
  'THE SAME WORD CAN COME UP',
  'MORE THAN ONCE.',
];

export function centre(zx: Zx81, row: number, text: string): void {
  zx.printAt(row, (WIDTH - [...text].length) >> 1, text);
}

/** Centred on the frame, which is not quite in the middle of the screen. */
function underFrame(zx: Zx81, row: number, text: string): void {
  zx.printAt(row, 0, BLANK_ROW);
  zx.printAt(row, FIRST_SLOT + 4 - (text.length >> 1), text);
}

function spaced(letters: string): string {
  return [...letters].join(' ');
}

export function banner(zx: Zx81, top: number, text: string): void {
  const edge = inverse('*'.repeat(text.length + 6));
  centre(zx, top, edge);
  centre(zx, top + 1, `${inverse('*')}  ${text}  ${inverse('*')}`);
  centre(zx, top + 2, edge);
}

function bestLine(best: BestScore): string {
  return `BEST SCORE ${best.score} BY ${best.name}`;
}

export function showTitle(zx: Zx81, best: BestScore | null, problem?: FileProblem): void {
  zx.cls();
  banner(zx, 1, 'SCRAMBLED WORDS');
  // The text moves up to make room for the menu.
  const lift = REVISIONS.at(zx.revision).menus ? 1 : 0;
  zx.write(at(6 - lift, 0));
  for (const line of INSTRUCTIONS) zx.print(tab(MARGIN), line);
  if (problem && !best) {
    zx.printAt(17 - lift, MARGIN, 'THE BEST SCORE IS ', problem.cause === 'newer' ? 'TOO NEW' : 'DAMAGED');
    zx.print(tab(MARGIN), 'AND ITS FILE IS SET ASIDE.');
  }
  if (best) centre(zx, 18 - 2 * lift, bestLine(best));
  centre(zx, 21, inverse(' PRESS A KEY TO START '));
}

export function askFirstName(zx: Zx81): void {
  zx.cls();
  banner(zx, 1, 'SCRAMBLED WORDS');
  zx.printAt(7, MARGIN, 'PLAYER 1, TYPE YOUR NAME');
  zx.print(tab(MARGIN), 'AND PRESS ENTER.');
}

export function askSecondName(zx: Zx81, first: string): void {
  zx.printAt(10, MARGIN, inverse(` ${first} `));
  zx.printAt(13, MARGIN, 'PLAYER 2, TYPE YOUR NAME,');
  zx.print(tab(MARGIN), 'OR JUST ENTER TO PLAY ALONE.');
}

/** Line 900. */
export function drawFrame(zx: Zx81): void {
  zx.printAt(9, 9, FRAME_EDGE);
  zx.printAt(10, 9, FRAME_SLOTS);
  zx.printAt(11, 9, FRAME_EDGE);
}

/** Clears the screen, and puts a black bar across its top. */
export function heading(zx: Zx81, left: string, right: string): void {
  zx.cls();
  zx.print(inverse(`${` ${left}`.padEnd(WIDTH - 1 - right.length)}${right} `));
}

export function showTurn(zx: Zx81, name: string, round: number, isPractice = false): void {
  heading(zx, name, `WORD ${round} OF ${WORDS_EACH}`);
  if (isPractice) zx.printAt(2, 1, 'PRACTICE');
  drawFrame(zx);
  showRemark(zx, `GET READY, ${name}`);
}

export function showScramble(zx: Zx81, scramble: string): void {
  zx.printAt(2, 22, 'TIME');
  zx.printAt(6, FIRST_SLOT, spaced(scramble));
}

export function showTimer(zx: Zx81, timer: number): void {
  zx.printClockAt(2, 27, timer, ' ');
}

export function showLetter(zx: Zx81, slot: number, letter: string): void {
  zx.printAt(10, FIRST_SLOT + 2 * slot, letter);
}

export function showRemark(zx: Zx81, remark: string): void {
  underFrame(zx, REMARK_ROW, remark);
}

export function showPoints(zx: Zx81, points: number): void {
  showRemark(zx, inverse(' RIGHT '));
  underFrame(zx, REMARK_ROW + 2, `YOU SCORE ${points}`);
}

export function showMissedWord(zx: Zx81, word: string): void {
  underFrame(zx, REMARK_ROW + 2, `THE WORD WAS ${word}`);
}

function listScores(zx: Zx81, top: number, { names, scores }: Variables): void {
  names.forEach((name, player) => {
    zx.printAt(top + 2 * player, 6, `${name} `.padEnd(16, '.'), String(scores[player]).padStart(4));
  });
}

export function showScores(zx: Zx81, variables: Variables): void {
  zx.cls();
  zx.printAt(3, 12, 'ROUND ', roundOf(variables.wordsPlayed - 1, variables.names.length));
  centre(zx, 5, '▒'.repeat(22));
  listScores(zx, 7, variables);
  centre(zx, 7 + 2 * variables.names.length, '▒'.repeat(22));
}

export function showResult(zx: Zx81, variables: Variables, isNewBest: boolean): void {
  const { names, scores, best } = variables;
  const winner = winnerOf(scores);
  const outcome = winner === undefined ? 'IT IS A DRAW' : `${names[winner]} WINS`;
  zx.cls();
  banner(zx, 2, names.length === 1 ? 'GAME OVER' : outcome);
  listScores(zx, 8, variables);
  if (best) centre(zx, 14, isNewBest ? inverse(' A NEW BEST SCORE ') : bestLine(best));
  centre(zx, 19, 'ANOTHER GAME? (Y/N)');
}
