// Gridscrabble from top to bottom: load, the title, and then chains, a remix at a time.

import type { Program } from '../../../emulator/index.ts';
import { InkeyError, InputError } from '../../../emulator/index.ts';
import { drawPoster } from '../art/poster.ts';
import { soundRemix } from '../art/sounds.ts';
import { readChain } from '../file/referee.ts';
import { newChain, remixOf, withRemix } from '../rules/chain.ts';
import { isOver, playerAt, seatNamed } from '../rules/position.ts';
import { newFileName, saveChain } from '../saves.ts';
import { type GameState, onScreen, remember, type ScreenExit } from '../state/game-state.ts';
import { type Match, whoseTurn } from '../state/match.ts';
import { arrive } from './arrival.ts';
import { result } from './result.ts';
import { askSetup, limitOf } from './setup.ts';
import { computerTurn } from './thinking.ts';
import { type TitleChoice, title } from './title.ts';
import { humanTurn } from './turn.ts';
import { waiting } from './waiting.ts';
import { clip } from './wording.ts';

function* nextRemix(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const { position } = match.chain;
  if (isOver(position)) return yield* result(state, match);

  let seat = whoseTurn(match);
  if (seat === undefined) {
    const choice = yield* waiting(state, match);
    if (choice !== 'claim') return choice;
    seat = match.me ?? 0;
  }
  const { computer } = playerAt(position, seat);
  const outcome = yield* computer ? computerTurn(state, match, seat, computer) : humanTurn(state, match, seat);
  if (typeof outcome === 'string' || 'file' in outcome) return outcome;

  const remix = remixOf(position, seat, outcome.play);
  match.chain = withRemix(match.chain, remix);
  match.landedAt = zx.frame;
  saveChain(zx.disk, match);
  soundRemix(zx, remix);
  return 'again';
}

/** A file that is not a legal chain is left as it is, and the player is told why. */
function* open(state: GameState, file: string): Program<Match | undefined> {
  try {
    const bytes = state.zx.disk.read(file);
    if (!bytes) throw new InputError('it is no longer on the disk');
    return { file, chain: readChain(bytes, file, state.lexicons), me: undefined };
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    const line = error.place?.line;
    const text = `${clip(file, 56)}${line === undefined ? '' : `, line ${line}`}: ${error.reason}`;
    yield* onScreen(state, 'dialog', state.zx.tell('Cannot open the chain', text));
    return undefined;
  }
}

function* startNew(state: GameState): Program<Match | undefined> {
  const { disk } = state.zx;
  const setup = yield* askSetup(state);
  if (!setup) return undefined;
  const { entrants } = setup;
  const me = entrants.length === 1 && !entrants[0]?.computer ? 0 : undefined;
  const match = {
    file: newFileName(disk, entrants),
    chain: newChain(limitOf(setup), entrants, state.lexicons.newest),
    me,
  };
  saveChain(disk, match);
  remember(state, match, setup);
  return match;
}

function* resume(state: GameState): Program<Match | undefined> {
  const { current } = state.memory.value;
  const match = current && (yield* open(state, current.file));
  if (!match) remember(state, undefined);
  else if (current.me !== undefined) match.me = seatNamed(match.chain.position.players, current.me);
  return match;
}

/** Plays a chain until the player quits or drops in another. */
function* play(state: GameState, choice: TitleChoice): Program {
  const isArrival = typeof choice === 'object';
  let match = yield* isArrival ? open(state, choice.file) : choice === 'new' ? startNew(state) : resume(state);
  let isUnmet = isArrival;
  while (match) {
    if (state.match !== match) state.zx.chapter(match.file);
    state.match = match;
    const exit: ScreenExit = yield* isUnmet ? arrive(state, match) : nextRemix(state, match);
    if (exit === 'quit') break;
    const dropped: Match | undefined = exit === 'again' ? undefined : yield* open(state, exit.file);
    if (exit === 'again' || dropped) isUnmet = dropped !== undefined;
    match = dropped ?? match;
  }
  const isFinished = match && isOver(match.chain.position) && match.file === state.memory.value.current?.file;
  if (isFinished) remember(state, undefined);
  state.match = undefined;
}

export function* program(state: GameState): Program {
  const { zx } = state;
  const file = zx.options.open;
  if (file === undefined) yield* zx.load('GRIDSCRAB', drawPoster);
  yield* onScreen(state, 'dialog', zx.report(state.memory.read()));
  if (file !== undefined) yield* play(state, { file });
  for (;;) yield* play(state, yield* title(state));
}
