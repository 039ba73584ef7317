// Scrambled Words, in the order of the lost listing. `zx.line` follows its line numbers, for reports.

import type { FileProblem, Program } from '../../../emulator/index.ts';
import type { Zx81 } from '../../../emulator/zx81/index.ts';
import { playersNamed } from '../rules/turns.ts';
import { BEST_SCORE } from '../saves.ts';
import type { Additions } from '../state/additions.ts';
import type { Match } from '../state/match.ts';
import type { Variables } from '../state/variables.ts';
import { openReceived } from './added/challenges.ts';
import { answerTitleKey, beginOwnGame, endOwnGame, sendIfAsked, showTitleMenu } from './added/own-game.ts';
import { keepIfBest, playGame } from './playing.ts';
import * as screens from './printing.ts';

/** Gives the saved game, if the player chooses to go on with it. */
function* title(zx: Zx81, variables: Variables, added: Additions, problem?: FileProblem): Program<Match | undefined> {
  for (;;) {
    zx.line = 90;
    variables.screen = 'title';
    screens.showTitle(zx, variables.best, problem);
    showTitleMenu(zx, added);
    const answer = yield* answerTitleKey(zx, variables, added, yield* zx.nextKey());
    if (answer !== 'stay') return answer;
  }
}

function* askNames(zx: Zx81, variables: Variables): Program {
  zx.line = 130;
  variables.screen = 'names';
  screens.askFirstName(zx);
  const [first = ''] = playersNamed(yield* zx.input(), '');
  zx.disclose({ names: [first] });
  screens.askSecondName(zx, first);
  variables.names = playersNamed(first, yield* zx.input());
}

/** Gives whether the players want another game. */
function* result(zx: Zx81, variables: Variables, added: Additions, match: Match): Program<boolean> {
  zx.line = 720;
  const score = Math.max(...variables.scores);
  const isNewBest = keepIfBest(zx, variables, variables.names[variables.scores.indexOf(score)] ?? '', score);
  variables.screen = 'result';
  zx.chapter('Result');
  screens.showResult(zx, variables, isNewBest);
  endOwnGame(zx, added, match);
  zx.forgetKeys();
  for (;;) {
    const key = yield* zx.nextKey();
    if (key === 'Y' || key === 'N') return key === 'Y';
    sendIfAsked(zx, added, match, key);
  }
}

export function* program(zx: Zx81, variables: Variables, added: Additions): Program {
  const best = zx.disk.keep(BEST_SCORE);
  variables.best = best.value ?? null;
  if (best.value) zx.disclose({ names: [best.value.name] });
  yield* openReceived(zx, variables, added);
  let saved = yield* title(zx, variables, added, best.problem);
  if (!saved) yield* askNames(zx, variables);
  for (let isWanted = true; isWanted; saved = undefined) {
    const playing = beginOwnGame(zx, added, variables.names, saved);
    yield* playGame(zx, variables, playing);
    isWanted = yield* result(zx, variables, added, playing.match);
  }
  zx.line = 725;
  zx.stop();
}
