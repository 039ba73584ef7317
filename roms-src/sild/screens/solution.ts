// "Show me": the machine plays a deal's solution or a friend's moves, at its own pace or a step at a time.

import { buttonRow, type Scene, type Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Move } from '../rules/position.ts';
import type { Table } from '../state/table.ts';
import { drawVerdict } from './verdict.ts';
import { BUTTON_ROW } from './view/layout.ts';
import { drawBox, drawMessage, drawTable } from './view/table.ts';
import { describeTable, forecast, outcome } from './wording.ts';

/** Frames for which a move is shown before it is made, and its effect after. */
const PAUSES = { aim: 40, settle: 30, trash: 20 };

const DONE = { label: 'Done', key: 'd' };
const STEP = { label: 'Step', key: 's' };
const RUNNING = buttonRow(BUTTON_ROW, [{ label: 'Pause', key: 'p' }, STEP, DONE]);
const PAUSED = buttonRow(BUTTON_ROW, [{ label: 'Play', key: 'p' }, STEP, DONE]);
const ENDED = buttonRow(BUTTON_ROW, [DONE]);

/** `lastWord` is what it says once the moves have been made. */
export function solutionScene(zx: Spectrum, table: Table, moves: readonly Move[], lastWord: string): Scene<true> {
  let made = 0;
  let paused = false;
  let due = zx.frame + PAUSES.aim;

  function step(): void {
    const move = moves[made];
    if (!move) return;
    const isAimed = table.hand.move !== undefined;
    if (isAimed) {
      table.make(move);
      made++;
    } else table.hand.aim(move);
    due = zx.frame + (move.kind === 'trash' ? PAUSES.trash : isAimed ? PAUSES.settle : PAUSES.aim);
  }

  function message(): string {
    if (made === moves.length) return lastWord;
    const { move } = table.hand;
    return move ? forecast(table, move) : `Move ${made + 1} of ${moves.length}.\n${outcome(table) ?? ''}`;
  }

  return {
    draw(canvas) {
      (made < moves.length ? drawBox : drawVerdict)(canvas, table);
      drawTable(canvas, table);
      drawMessage(canvas, table, message());
    },
    buttons: () => (made === moves.length ? ENDED : paused ? PAUSED : RUNNING),
    key(key, repeat) {
      if (key === 'Right' || (key === 's' && !repeat)) {
        paused = true;
        step();
      }
      if (repeat) return undefined;
      if (key === 'p' || key === 'Space') paused = !paused;
      return key === 'd' || key === 'Escape' || key === 'Enter' ? true : undefined;
    },
    deadline: () => (paused || made === moves.length ? Number.POSITIVE_INFINITY : due),
    timeout: step,
    describe: () => describeTable(table),
  };
}
