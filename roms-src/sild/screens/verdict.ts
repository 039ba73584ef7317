// The end of a deal: how it went, beside the board as it was left.

import type { Key } from '../../../emulator/index.ts';
import {
  buttonRow,
  type Canvas,
  GREEN,
  RED,
  type Reaction,
  type Scene,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { matchingColumns, WIDTH } from '../rules/board.ts';
import { piecesLeft, statusOf, WIN_BONUS } from '../rules/position.ts';
import type { Progress } from '../state/progress.ts';
import type { Table } from '../state/table.ts';
import { BUTTON_ROW, VERDICT } from './view/layout.ts';
import { drawMessage, drawTable } from './view/table.ts';
import { describeTable } from './wording.ts';

// None of these keys plays a move, so one too many at the end of a deal does nothing.
const NEXT = { label: 'Next', key: 'n' };
const RETRY = { label: 'Retry', key: 'y' };
const MENU = { label: 'Menu', key: 'm' };
const AFTER_WIN = buttonRow(BUTTON_ROW, [NEXT, RETRY, MENU]);
const AFTER_LOSS = buttonRow(BUTTON_ROW, [{ label: 'Show me', key: 's' }, RETRY, NEXT, MENU]);

export function drawVerdict(canvas: Canvas, { position }: Table): void {
  const won = statusOf(position) === 'won';
  const lines = won
    ? [`Bonus   +${WIN_BONUS}`, `Pieces${`+${piecesLeft(position)}`.padStart(5)}`]
    : ['Box empty', `${matchingColumns(position.columns, position.pattern).length}/${WIDTH} matched`];
  canvas.frame(VERDICT, { ink: won ? GREEN : RED, bright: true });
  canvas.centre(
    VERDICT.row + 1,
    won ? 'MATCHED!' : 'BAD LUCK',
    { ink: YELLOW, bright: true, tall: true, bold: true },
    VERDICT,
  );
  for (const [down, line] of lines.entries())
    canvas.centre(VERDICT.row + 4 + down, line, { ink: WHITE, bright: true }, VERDICT);
}

function standing({ attempt, place }: Progress): string {
  if (!attempt?.first) return 'Only a first attempt can set a best score.';
  if (place === undefined) return '';
  return `That is your ${['best', 'second best', 'third best'][place]} score on ${attempt.level}!`;
}

export function verdictScene<Result>(
  table: Table,
  progress: Progress,
  choose: (key: Key) => Reaction<Result>,
): Scene<Result> {
  const won = statusOf(table.position) === 'won';
  const buttons = won ? AFTER_WIN : AFTER_LOSS;
  const message = won ? `You win! ${standing(progress)}` : 'Every deal can be won. Shall I show you how?';
  return {
    draw(canvas) {
      drawTable(canvas, table);
      drawVerdict(canvas, table);
      drawMessage(canvas, table, message);
    },
    buttons: () => buttons,
    focus: won ? 'n' : 's',
    key(key) {
      if (key === 'Escape') return choose('m');
      return buttons.some((button) => button.key === key) ? choose(key) : undefined;
    },
    describe: () => describeTable(table),
  };
}
