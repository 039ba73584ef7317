// The end of a deal: how it went, beside the board as it was left.

import type { Key, OpenChallenge } from '../../../emulator/index.ts';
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
import { piecesLeft, type Status, statusOf, WIN_BONUS } from '../rules/position.ts';
import type { Attempt, Progress } from '../state/progress.ts';
import type { Table } from '../state/table.ts';
import { shownName } from './names.ts';
import { BUTTON_ROW, VERDICT } from './view/layout.ts';
import { drawMessage, drawTable } from './view/table.ts';
import { describeTable } from './wording.ts';

// None of these keys plays a move, so one too many at the end of a deal does nothing.
const NEXT = { label: 'Next', key: 'n' };
const RETRY = { label: 'Retry', key: 'y' };
const MENU = { label: 'Menu', key: 'm' };
const SHOW_ME = { label: 'Show me', key: 's' };
const SEND = { label: 'Send', key: 'd' };
const RESULTS = { label: 'Results', key: 'e' };

const TITLES: Readonly<Record<Status, string>> = { won: 'MATCHED!', lost: 'BAD LUCK', playing: 'GAVE UP' };
const PLACES = ['best', 'second best', 'third best'];

export function drawVerdict(canvas: Canvas, { position }: Table): void {
  const status = statusOf(position);
  const won = status === 'won';
  const lines = won
    ? [`Bonus   +${WIN_BONUS}`, `Pieces${`+${piecesLeft(position)}`.padStart(5)}`]
    : [
        status === 'lost' ? 'Box empty' : `${piecesLeft(position)} left`,
        `${matchingColumns(position.columns, position.pattern).length}/${WIDTH} matched`,
      ];
  canvas.frame(VERDICT, { ink: won ? GREEN : RED, bright: true });
  canvas.centre(VERDICT.row + 1, TITLES[status], { ink: YELLOW, bright: true, tall: true, bold: true }, VERDICT);
  for (const [down, line] of lines.entries())
    canvas.centre(VERDICT.row + 4 + down, line, { ink: WHITE, bright: true }, VERDICT);
}

function standing({ attempt, place }: Progress): string {
  if (!attempt?.first) return 'Only a first attempt can set a best score.';
  if (place === undefined) return '';
  return `That is your ${PLACES[place]} score on ${attempt.level}!`;
}

/** How a first attempt at a challenge compares with the best of the friends'. */
function comparison(score: number, { standings, toBeat: rival }: OpenChallenge): string {
  if (!rival) return 'Who can beat that? Send it on!';
  const [name, lead] = [shownName(rival.name, 14), score - rival.points];
  const winners = standings.filter(({ place }) => place === 1).length;
  if (lead === 0) return winners > 2 ? `A ${winners}-way tie for first!` : `You tie with ${name}!`;
  return lead > 0 ? `You beat ${name} by ${lead}!` : `${name} beats you by ${-lead}.`;
}

function challengeMessage(challenge: OpenChallenge, attempt: Attempt, place: number | undefined): string {
  const mine = challenge.standings.find(({ isMine }) => isMine);
  const record = place === undefined ? '' : `Your ${PLACES[place]} on ${attempt.level}!`;
  if (!attempt.first) return `That was practice.\n${mine ? `Your result is still ${mine.points}.` : ''}`;
  return `${mine ? comparison(mine.points, challenge) : 'This game has no moves to send.'}\n${record}`;
}

export function verdictScene<Result>(
  table: Table,
  progress: Progress,
  choose: (key: Key) => Reaction<Result>,
): Scene<Result> {
  const won = statusOf(table.position) === 'won';
  const { attempt, place } = progress;
  const challenge = attempt?.challenge;
  const ordinary = won ? [NEXT, RETRY, ...(table.flags.challenges ? [SEND] : [])] : [SHOW_ME, RETRY, NEXT];
  const choices = [...(challenge ? [RESULTS, won ? SEND : SHOW_ME, RETRY] : ordinary), MENU];
  const buttons = buttonRow(BUTTON_ROW, choices);
  const plain = won ? `You win! ${standing(progress)}` : 'Every deal can be won. Shall I show you how?';
  const message = attempt && challenge ? challengeMessage(challenge, attempt, place) : plain;
  return {
    draw(canvas) {
      drawTable(canvas, table);
      drawVerdict(canvas, table);
      drawMessage(canvas, table, message);
    },
    buttons: () => buttons,
    focus: choices[0]?.key,
    key(key) {
      if (key === 'Escape') return choose('m');
      return buttons.some((button) => button.key === key) ? choose(key) : undefined;
    },
    describe: () => describeTable(table),
  };
}
