// The menu of a chain in play, and two small things behind it: the Key and Send.

import type { Key, Program } from '../../../emulator/index.ts';
import { area, buttonRow, CYAN, WHITE, YELLOW } from '../../../emulator/spectrum/index.ts';
import { beep } from '../art/sounds.ts';
import type { Position } from '../rules/position.ts';
import { titleOf } from '../rules/summary.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import { type Match, nameOfMe, shareOf } from '../state/match.ts';
import { backups } from './backups.ts';
import { describePosition } from './description.ts';
import { rulePages } from './help.ts';
import { joinAtTheTable } from './join.ts';
import { drawStandings } from './view/standings.ts';
import { askWho } from './who.ts';
import { clip, progressOf } from './wording.ts';

const CHOICES = [
  { label: 'Play on', key: 'P' },
  { label: 'Key and scores', key: 'K' },
  { label: 'Backups', key: 'B' },
  { label: 'Send', key: 'S' },
  { label: 'Join', key: 'J' },
  { label: 'Rules', key: 'R' },
  { label: 'Quit', key: 'Q' },
];

/** Eight are too many for a window, so they go two to a row on a screen of their own. */
const BUTTONS = CHOICES.toSpliced(5, 0, { label: 'Who am I?', key: 'W' }).map((choice, at) => ({
  ...choice,
  ...area(8 + 4 * (at >> 1), 16 * (at & 1), 16, 3),
}));

/** Offers the chain to the host, which has the means to send it. */
export function* send(state: GameState, match: Match): Program {
  state.zx.offer(shareOf(match));
  if (state.changes.sendAtOnce) return beep(state.zx, 'join');
  const text = `Pass the chain on as a link, or as its file, ${clip(match.file, 40)}. Whoever opens it can play the next remix and send it back.`;
  yield* onScreen(state, 'send', state.zx.tell('Send', text));
}

function showKey({ zx }: GameState, position: Position): Program<unknown> {
  return zx.show<true>({
    draw(canvas) {
      canvas.heading('Key');
      canvas.centre(2, `After ${progressOf(position.remix, position.limit).toLowerCase()}`, { ink: CYAN });
      drawStandings(canvas, position, 4, 17);
    },
    buttons: () => buttonRow(21, [{ label: 'Done', key: 'Escape' }]),
    focus: 'Escape',
    describe: () => describePosition(position),
    key: (key) => key === 'Escape' || undefined,
  });
}

function choose({ zx, changes }: GameState, match: Match): Program<Key> {
  if (!changes.seating) return zx.ask({ title: 'Menu', choices: CHOICES });
  const me = nameOfMe(match);
  return zx.show<Key>({
    focus: 'P',
    buttons: () => BUTTONS,
    draw(canvas) {
      canvas.heading('Menu');
      const rows = canvas.paragraph(area(2, 1, 30, 2), titleOf(match.chain), { ink: YELLOW, bright: true });
      const here = me === undefined ? 'Everyone is here.' : `You are ${me}.`;
      canvas.print(3 + rows, 1, here, { ink: WHITE, bright: true });
    },
    key: (key) => (key === 'Escape' || BUTTONS.some((button) => button.key === key) ? key : undefined),
  });
}

export function* menu(state: GameState, match: Match): Program<ScreenExit | undefined> {
  const { zx } = state;
  state.typedAhead = [];
  const key = yield* onScreen(state, 'dialog', choose(state, match));
  if (key === 'K') yield* onScreen(state, 'dialog', showKey(state, match.chain.position));
  if (key === 'R') yield* onScreen(state, 'dialog', zx.read('Rules', rulePages(state.changes)));
  if (key === 'S') yield* send(state, match);
  if (key === 'B') return yield* backups(state, match);
  if (key === 'J') return yield* joinAtTheTable(state, match);
  if (key === 'W') return yield* askWho(state, match);
  return key === 'Q' ? 'quit' : undefined;
}
