// Runs a search a frame at a time, for a computer's turn or for a hint.

import type { Program } from '../../../emulator/index.ts';
import { chooseRemix, findHint } from '../rules/computer/players.ts';
import type { Question, Thinking } from '../rules/computer/search.ts';
import { type Play, peopleIn, playerAt, type Seat, type Strength } from '../rules/position.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { describePosition } from './description.ts';
import { menu } from './menu.ts';
import { drawTable, droppedFile, latestNews, MENU } from './table.ts';
import { keepKey, lettersAhead } from './type-ahead.ts';
import { filledWith } from './view/colours.ts';
import { drawBanner, drawNotice, sideButtons } from './view/panel.ts';
import { notice } from './wording.ts';

/** A word, or none for a skip. */
export interface Decision {
  readonly play: Play | undefined;
}

/** A computer takes this long at least, so that the remix before its own can be read. */
const POLITE_FRAMES = 45;
const BUTTONS = sideButtons([undefined, undefined, undefined, undefined, undefined, MENU]);

interface Search {
  readonly seat: Seat;
  readonly banner: string;
  readonly leastFrames: number;
  search(question: Question): Thinking<Play | undefined>;
}

function think(
  state: GameState,
  match: Match,
  { seat, banner, leastFrames, search }: Search,
): Program<Decision | ScreenExit> {
  const { zx } = state;
  const lexicon = state.lexicons.at(match.chain.lexiconVersion);
  const { position } = match.chain;
  const thinking = search({ position, seat, lexicon, salt: zx.random.int(1 << 30) });
  const earliest = zx.frame + leastFrames;
  let wake = zx.frame + 1;
  let decision: Decision | undefined;
  const scene = zx.show<Decision | ScreenExit>({
    draw(canvas) {
      drawTable(canvas, zx, match, seat);
      drawBanner(canvas, banner, filledWith(playerAt(position, seat).colour));
      const typed = lettersAhead(state);
      drawNotice(
        canvas,
        typed ? [...latestNews(match).slice(0, 1), ...notice(`Your word: ${typed}`, 'good')] : latestNews(match),
      );
    },
    buttons: () => BUTTONS,
    describe: () => describePosition(position),
    // The keys stay up through a round, so that the display does not jump between turns.
    wantsKeys: () => peopleIn(position).length > 0,
    key(key, repeat) {
      if (repeat) return undefined;
      if (key === 'Escape') return menu(state, match);
      keepKey(state, key, !playerAt(position, seat).computer);
      return undefined;
    },
    other: droppedFile,
    deadline: () => wake,
    timeout() {
      const step = decision ? undefined : thinking.next();
      if (step?.done) decision = { play: step.value };
      wake = decision ? earliest : zx.frame + 1;
      return zx.frame >= earliest ? decision : undefined;
    },
  });
  return onScreen(state, 'thinking', scene);
}

export function computerTurn(
  state: GameState,
  match: Match,
  seat: Seat,
  strength: Strength,
): Program<Decision | ScreenExit> {
  const banner = `${playerAt(match.chain.position, seat).name} is thinking`;
  const search = (question: Question): Thinking<Play | undefined> => chooseRemix(question, strength);
  return think(state, match, { seat, banner, leastFrames: POLITE_FRAMES, search });
}

export function hint(state: GameState, match: Match, seat: Seat): Program<Decision | ScreenExit> {
  return think(state, match, { seat, banner: 'Looking for a word', leastFrames: 0, search: findHint });
}
