// The menu of a chain in play, and the small screens behind it: the Key, Send and Join.

import type { Program } from '../../../emulator/index.ts';
import { buttonRow, CYAN } from '../../../emulator/spectrum/index.ts';
import { beep } from '../art/sounds.ts';
import { withPlayer } from '../rules/chain.ts';
import { MOST_PLAYERS, type Position, type Seat } from '../rules/position.ts';
import { saveChain } from '../saves.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import { type Match, shareOf } from '../state/match.ts';
import { backups } from './backups.ts';
import { describePosition } from './description.ts';
import { askNewcomer } from './entrant.ts';
import { RULES } from './help.ts';
import { drawStandings } from './view/standings.ts';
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

/** Offers the chain to the host, which has the means to send it. */
export function* send(state: GameState, match: Match): Program {
  state.zx.offer(shareOf(match));
  const text = `Pass the chain on as a link, or as its file, ${clip(match.file, 40)}. Whoever opens it can play the next remix and send it back.`;
  yield* onScreen(state, 'send', state.zx.tell('Send', text));
}

/** Gives the newcomer's seat, if anyone joins. */
export function* join(state: GameState, match: Match): Program<Seat | undefined> {
  const { zx } = state;
  const { players } = match.chain.position;
  if (players.length === MOST_PLAYERS) {
    yield* onScreen(state, 'dialog', zx.tell('No room', `A chain has at most ${MOST_PLAYERS} players.`));
    return undefined;
  }
  const entrant = yield* onScreen(state, 'dialog', askNewcomer(zx, players));
  if (!entrant) return undefined;
  match.chain = withPlayer(match.chain, entrant);
  saveChain(zx.disk, match);
  beep(zx, 'join');
  return players.length;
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

export function* menu(state: GameState, match: Match): Program<ScreenExit | undefined> {
  const { zx } = state;
  const key = yield* onScreen(state, 'dialog', zx.ask({ title: 'Menu', choices: CHOICES }));
  if (key === 'K') yield* onScreen(state, 'dialog', showKey(state, match.chain.position));
  if (key === 'R') yield* onScreen(state, 'dialog', zx.read('Rules', RULES));
  if (key === 'B') yield* backups(state, match.chain);
  if (key === 'S') yield* send(state, match);
  if (key === 'J' && (yield* join(state, match)) !== undefined) return 'again';
  return key === 'Q' ? 'quit' : undefined;
}
