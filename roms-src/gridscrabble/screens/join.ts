// Someone joins a chain that is under way.

import type { Program } from '../../../emulator/index.ts';
import { beep } from '../art/sounds.ts';
import { withPlayer } from '../rules/chain.ts';
import { MOST_PLAYERS, peopleIn, playerAt, type Seat } from '../rules/position.ts';
import { type GameState, onScreen, saveMatch } from '../state/game-state.ts';
import { type Match, whoseTurn } from '../state/match.ts';
import { askNewcomer } from './entrant.ts';

/** Gives the newcomer's seat, if anyone joins. `name` is offered to them. */
export function* join(state: GameState, match: Match, name?: string): Program<Seat | undefined> {
  const { zx } = state;
  const { players } = match.chain.position;
  if (players.length === MOST_PLAYERS) {
    yield* onScreen(state, 'dialog', zx.tell('No room', `A chain has at most ${MOST_PLAYERS} players.`));
    return undefined;
  }
  const entrant = yield* onScreen(state, 'dialog', askNewcomer(zx, players, name));
  if (!entrant) return undefined;
  match.chain = withPlayer(match.chain, entrant);
  saveMatch(state, match);
  beep(zx, 'join');
  return players.length;
}

/** A newcomer beside the player. They may play at once, but whoever was about to play keeps their turn. */
export function* joinAtTheTable(state: GameState, match: Match): Program<'again' | undefined> {
  const current = whoseTurn(match);
  const seat = yield* join(state, match);
  if (seat === undefined) return undefined;
  if (!state.changes.seating) return 'again';
  const { position } = match.chain;
  const { name, computer } = playerAt(position, seat);
  if (current !== undefined && match.upNext.length === 0) match.upNext = [current];
  saveMatch(state, match);
  if (computer) return 'again';

  const now = { label: `${name} plays now`, key: '1' };
  const later = { label: current === undefined ? 'Send it on' : `${playerAt(position, current).name} first`, key: '2' };
  const focus = current === undefined ? now.key : later.key;
  const question = { title: `${name} has joined`, text: 'Who makes the next remix?', choices: [now, later], focus };
  if ((yield* onScreen(state, 'dialog', state.zx.ask(question))) === now.key) {
    match.upNext = [seat, ...match.upNext];
    // If these are its only two people, the chain no longer needs links.
    if (peopleIn(position).length === 2) match.me = undefined;
    saveMatch(state, match);
  }
  return 'again';
}
