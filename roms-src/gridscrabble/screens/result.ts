// The end of a chain: a last look at the board, and then who has won.

import type { Key, Program } from '../../../emulator/index.ts';
import { area, buttonRow, type Canvas, CYAN, WHITE, YELLOW } from '../../../emulator/spectrum/index.ts';
import { CUP, SPARK } from '../art/marks.ts';
import { beep } from '../art/sounds.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { backups } from './backups.ts';
import { describePosition } from './description.ts';
import { send } from './menu.ts';
import { drawTable, droppedFile, latestNews } from './table.ts';
import { drawBanner, drawNotice, GO } from './view/panel.ts';
import { drawStandings } from './view/standings.ts';
import { outcomeOf } from './wording.ts';

const LAST_LOOK_FRAMES = 125;
const TWINKLES = 40;
/** Rows and columns around the cup. */
const SPARKS = [
  [1, 1],
  [2, 7],
  [5, 0],
  [1, 5],
  [3, 0],
  [5, 7],
] as const;

function lastLook(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const end = zx.frame + LAST_LOOK_FRAMES;
  return zx.show<ScreenExit>({
    draw(canvas) {
      drawTable(canvas, zx, match);
      drawBanner(canvas, 'That was the last remix', GO);
      drawNotice(canvas, latestNews(match));
    },
    key: (_, repeat) => (repeat ? undefined : 'again'),
    other: droppedFile,
    deadline: () => end,
    timeout: () => 'again',
  });
}

function drawCup(canvas: Canvas, twinkle: number): void {
  canvas.draw(3, 2, CUP, { ink: YELLOW, bright: true });
  SPARKS.forEach(([row, column], at) => {
    if ((at + twinkle) % 3 === 0) canvas.draw(row + 1, column, SPARK, { ink: at % 2 ? CYAN : WHITE, bright: true });
  });
}

export function* result(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const { position } = match.chain;
  state.typedAhead = [];
  const look = match.landedAt === undefined ? 'again' : yield* onScreen(state, 'thinking', lastLook(state, match));
  if (look !== 'again') return look;
  beep(zx, 'fanfare');
  zx.chapter('Result');
  const start = zx.frame;
  const buttons = buttonRow(21, [
    { label: 'Backups', key: 'B' },
    { label: 'Send', key: 'S' },
    { label: 'Done', key: 'Escape' },
  ]);
  function* choose(key: Key): Program<ScreenExit | undefined> {
    if (key === 'B') return yield* backups(state, match);
    if (key === 'S') yield* send(state, match);
    return key === 'Escape' ? 'quit' : undefined;
  }
  const scene = zx.show<ScreenExit>({
    // The others in a chain played by link have yet to see how it ended.
    focus: match.me !== undefined && match.landedAt !== undefined ? 'S' : 'Escape',
    buttons: () => buttons,
    draw(canvas) {
      canvas.heading('Game over');
      drawCup(canvas, zx.phase(8, start, TWINKLES));
      canvas.centre(4, outcomeOf(position), { ink: WHITE, bright: true, tall: true }, area(4, 8, 24, 2));
      drawStandings(canvas, position, 8, 13);
    },
    describe: () => describePosition(position),
    key: choose,
    other: droppedFile,
  });
  return yield* onScreen(state, 'result', scene);
}
