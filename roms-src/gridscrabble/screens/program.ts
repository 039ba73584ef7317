// Gridscrabble from top to bottom: load, the title, and then chains, a remix at a time.

import type { Program } from '../../../emulator/index.ts';
import { drawPoster } from '../art/poster.ts';
import { soundRemix } from '../art/sounds.ts';
import { remixOf, withRemix } from '../rules/chain.ts';
import { isOver, playerAt } from '../rules/position.ts';
import { titleOf } from '../rules/summary.ts';
import { FIRST_MEMORY } from '../saves.ts';
import { currentGame } from '../state/current-game.ts';
import { type GameState, onScreen, remember, type ScreenExit, saveMatch } from '../state/game-state.ts';
import { type Match, whoseTurn } from '../state/match.ts';
import { announceArrival } from './arrival.ts';
import { settleFork } from './fork.ts';
import { catchUp } from './news.ts';
import { openFile, receive, resume, startNew } from './opening.ts';
import { result } from './result.ts';
import { computerTurn } from './thinking.ts';
import { footerOf, title } from './title.ts';
import { humanTurn } from './turn.ts';
import { waiting } from './waiting.ts';
import { askWho } from './who.ts';

function* nextRemix(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const { position } = match.chain;
  let seat = whoseTurn(match);
  if (seat === undefined) {
    state.typedAhead = [];
    const choice = yield* waiting(state, match);
    if (choice !== 'claim') return choice;
    seat = match.me ?? 0;
  }
  const { computer } = playerAt(position, seat);
  const outcome = yield* computer ? computerTurn(state, match, seat, computer) : humanTurn(state, match, seat);
  if (typeof outcome === 'string' || 'file' in outcome) return outcome;

  const remix = remixOf(position, seat, outcome.play);
  match.chain = withRemix(match.chain, remix);
  match.upNext = match.upNext.filter((other) => other !== seat);
  match.landedAt = zx.frame;
  saveMatch(state, match);
  soundRemix(zx, remix);
  return 'again';
}

/** Whatever a copy from elsewhere has left to be said or asked comes before the next remix. */
function nextScreen(state: GameState, match: Match): Program<ScreenExit> {
  if (match.fork) return settleFork(state, match, match.fork);
  if (match.arrival) return announceArrival(state, match, match.arrival);
  if (match.hasNews && match.isSeated) return catchUp(state, match);
  if (isOver(match.chain.position)) return result(state, match);
  return match.isSeated ? nextRemix(state, match) : askWho(state, match);
}

/** Plays a chain, and any that is dropped in meanwhile, until the player quits. */
function* play(state: GameState, opening: Program<Match | undefined>): Program {
  let match = yield* opening;
  while (match) {
    if (state.match !== match) {
      state.zx.chapter(state.library ? titleOf(match.chain) : match.file);
      state.typedAhead = [];
    }
    state.match = match;
    const exit: ScreenExit = yield* nextScreen(state, match);
    if (exit === 'quit') break;
    if (exit !== 'again') match = (yield* openFile(state, exit.file)) ?? match;
  }
  const isFinished = match && isOver(match.chain.position) && match.file === state.memory.value.current?.file;
  if (isFinished) remember(state, undefined);
  state.left = currentGame(state);
  state.match = undefined;
}

function* readMemory(state: GameState): Program {
  const { zx, memory } = state;
  yield* onScreen(state, 'dialog', zx.report(memory.read()));
  const { setup, current } = memory.value;
  const names = [...setup.entrants.map(({ name }) => name), ...(current?.me ? [current.me] : [])];
  const isOurs = (name: string): boolean => FIRST_MEMORY.setup.entrants.some((entrant) => entrant.name === name);
  zx.disclose({ names: names.filter((name) => !isOurs(name)) });
}

export function* program(state: GameState): Program {
  const { zx, library } = state;
  const file = zx.options.open;
  const link = library && zx.challenge && receive(state, library, zx.challenge);
  if (file === undefined && !link) yield* zx.load('GRIDSCRAB', (canvas) => drawPoster(canvas, footerOf(state)));
  yield* readMemory(state);
  if (link) yield* play(state, link);
  else if (file !== undefined) yield* play(state, openFile(state, file));
  for (;;) {
    const choice = yield* title(state);
    if (choice === 'new') yield* play(state, startNew(state));
    else yield* play(state, choice === 'continue' ? resume(state) : openFile(state, choice.file));
  }
}
