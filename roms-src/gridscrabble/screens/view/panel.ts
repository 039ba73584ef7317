// Draws what lies under and beside the board: the Key, the word, two rows of notice, and the buttons.

import {
  area,
  BLACK,
  BLUE,
  type Canvas,
  type Choice,
  CYAN,
  GREEN,
  RED,
  type ScreenButton,
  type Style,
  WHITE,
  YELLOW,
} from '../../../../emulator/spectrum/index.ts';
import { ARROWS, BATTERIES, BLANK } from '../../art/marks.ts';
import { bonusAt, squareName } from '../../rules/board.ts';
import { letterLimit, type Player, type Position, type Seat } from '../../rules/position.ts';
import type { Draft } from '../../state/draft.ts';
import { clip, type Notice, progressOf, type Tone, WIDTH } from '../wording.ts';
import { BOARD } from './board.ts';
import { filledWith } from './colours.ts';

const KEY_ROW = 19;
const WORD_ROW = 21;
const NOTICE_ROW = 22;
const SIDE_COLUMN = BOARD.column + BOARD.width;

const TONES: Readonly<Record<Tone, Style>> = {
  plain: { ink: WHITE, paper: BLACK },
  keys: { ink: WHITE, paper: BLACK },
  news: { ink: YELLOW, paper: BLACK },
  good: { ink: GREEN, paper: BLACK },
  bad: { ink: WHITE, paper: RED },
};
export const GO: Style = { ink: BLACK, paper: GREEN };

/** Buttons down the right of the board, three rows high unless they say otherwise. A gap is `undefined`. */
export function sideButtons(choices: readonly ((Choice & { rows?: number }) | undefined)[]): ScreenButton[] {
  let row = BOARD.row;
  return choices.flatMap((choice) => {
    const cells = area(row, SIDE_COLUMN, WIDTH - SIDE_COLUMN, choice?.rows ?? 3);
    row += cells.height;
    return choice ? [{ ...choice, ...cells }] : [];
  });
}

function drawKeyEntry(canvas: Canvas, row: number, column: number, width: number, player: Player, up: boolean): void {
  const score = `${player.score}`;
  const name = clip(player.name, width - score.length - (up ? 3 : 2));
  canvas.fill(area(row, column, width - 1, 1), filledWith(player.colour, up));
  if (up) canvas.draw(row, column, ARROWS.across);
  canvas.print(row, column + (up ? 1 : 0), name);
  canvas.print(row, column + width - 1 - score.length, score);
  const battery = BATTERIES[player.charges - 1];
  if (battery) canvas.draw(row, column + width - 1, battery, { ink: YELLOW, bright: true });
}

/** Three players a row. With a row to spare, it says how far the game has gone. `turn` is who plays next. */
export function drawKey(canvas: Canvas, position: Position, turn?: Seat): void {
  const { players } = position;
  const starts = players.length > 2 ? [0, 11, 22, WIDTH] : [0, 16, WIDTH];
  players.forEach((player, seat) => {
    const [start = 0, end = WIDTH] = starts.slice(seat % 3);
    drawKeyEntry(canvas, KEY_ROW + Math.floor(seat / 3), start, end - start, player, seat === turn);
  });
  const number = position.remix + (turn === undefined ? 0 : 1);
  canvas.print(0, SIDE_COLUMN, `#${number}`.padStart(4), { ink: WHITE, bright: true, picture: true });
  if (players.length <= 3 && turn !== undefined) {
    canvas.centre(KEY_ROW + 1, progressOf(number, position.limit), { ink: CYAN });
  }
}

/** Row 21, when no word is being typed. */
export function drawBanner(canvas: Canvas, text: string, style: Style = { ink: WHITE, paper: BLUE }): void {
  canvas.fill(area(WORD_ROW, 0, WIDTH, 1), { bright: true, ...style });
  canvas.centre(WORD_ROW, clip(text, WIDTH));
}

/** The cursor's square and direction, the word, a blank for each letter still allowed, and the square's bonus. */
export function drawWordLine(canvas: Canvas, player: Player, { square, direction, letters }: Draft): void {
  const first = 5;
  canvas.fill(area(WORD_ROW, 0, WIDTH, 1), { ink: WHITE, paper: BLUE, bright: true });
  canvas.print(WORD_ROW, 0, squareName(square).padStart(3), { ink: YELLOW });
  canvas.draw(WORD_ROW, 3, ARROWS[direction], { ink: YELLOW });
  canvas.print(WORD_ROW, first, letters);
  for (let at = letters.length; at < letterLimit(player.charges); at++) {
    canvas.draw(WORD_ROW, first + at, BLANK, { ink: CYAN, flash: at === letters.length });
  }
  const bonus = ` ${bonusAt(square)?.name ?? ''}`.trimEnd();
  if (first + letters.length + bonus.length < WIDTH)
    canvas.print(WORD_ROW, WIDTH - bonus.length, bonus, { ink: YELLOW });
}

export function drawNotice(canvas: Canvas, notice: Notice): void {
  notice.slice(0, 2).forEach(({ text, tone }, down) => {
    canvas.fill(area(NOTICE_ROW + down, 0, WIDTH, 1), { ...TONES[tone], bright: true });
    canvas.print(NOTICE_ROW + down, 0, text);
    for (const { 0: key, index } of tone === 'keys' ? text.matchAll(/[^a-z ]+/g) : []) {
      canvas.tint(area(NOTICE_ROW + down, index, key.length, 1), { ink: CYAN });
    }
  });
}
