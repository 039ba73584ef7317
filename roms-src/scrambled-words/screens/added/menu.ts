// A menu is a few keys listed at the foot of a screen. The same keys are the buttons for fingers.

import type { Action, FileProblem, Program } from '../../../../emulator/index.ts';
import { fold, inverse, NEWLINE, type Zx81 } from '../../../../emulator/zx81/index.ts';
import type { Additions } from '../../state/additions.ts';
import { centre, WIDTH } from '../printing.ts';

const LAST_ROW = 21;

/** Prints as many to a row as fit, ending on row `last`. */
export function showMenu(zx: Zx81, menu: readonly Action[], last = LAST_ROW): void {
  const rows: string[] = [];
  for (const { key, label } of menu) {
    const item = `${inverse(key)} ${fold(label)}`;
    const joined = `${rows.at(-1)}  ${item}`;
    if (rows.length > 0 && joined.length <= WIDTH - 2) rows[rows.length - 1] = joined;
    else rows.push(item);
  }
  const longest = Math.max(...rows.map((row) => row.length));
  rows.forEach((row, at) => {
    centre(zx, last + 1 - rows.length + at, row.padEnd(longest));
  });
}

/** Waits for one of a menu's keys, or for one of those that the screen has printed in its own way. */
export function* choose(zx: Zx81, added: Additions, menu: Action[], printed: Action[] = []): Program<string> {
  showMenu(zx, menu);
  added.menu = [...printed, ...menu];
  for (;;) {
    const pressed = yield* zx.nextKey();
    const chosen = added.menu.find(({ key }) => key === (pressed === NEWLINE ? 'Enter' : pressed));
    if (chosen) return chosen.key;
  }
}

/** Tells the player that a file could not be read. `what` names it, as in "THE GAME". */
export function* reportProblem(zx: Zx81, added: Additions, what: string, { cause }: FileProblem): Program {
  zx.cls();
  centre(zx, 9, `${what} IS ${cause === 'newer' ? 'TOO NEW' : 'DAMAGED'}`);
  centre(zx, 11, 'AND ITS FILE IS SET ASIDE.');
  yield* choose(zx, added, [{ label: 'Go on', key: 'Enter' }]);
}
