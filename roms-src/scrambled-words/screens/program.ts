// Scrambled Words, in the order of the lost listing. `zx.line` follows its line numbers, for reports.

import type { Program } from '../../../emulator/index.ts';
import type { Zx81 } from '../../../emulator/zx81/index.ts';
import { chooseWord, playersNamed, roundOf, scramble, TIMER_START, WORDS_EACH, warmUp } from '../rules/turns.ts';
import { BEST_SCORE } from '../saves.ts';
import type { Variables } from '../state/variables.ts';
import { Guessing, TICK_FRAMES } from './guessing.ts';
import * as screens from './printing.ts';

/** The delay loops, in seconds. */
const DELAYS = { ready: 1.25, right: 1.5, missed: 2.5, scores: 1.75 } as const;

function* title(zx: Zx81, variables: Variables): Program {
  zx.line = 90;
  const best = zx.disk.keep(BEST_SCORE);
  variables.best = best.value ?? null;
  screens.showTitle(zx, best);
  yield* zx.nextKey();
}

function* askNames(zx: Zx81, variables: Variables): Program {
  zx.line = 130;
  variables.screen = 'names';
  screens.askFirstName(zx);
  const [first = ''] = playersNamed(yield* zx.input(), '');
  screens.askSecondName(zx, first);
  variables.names = playersNamed(first, yield* zx.input());
}

function* openTurn(zx: Zx81, variables: Variables, player: number): Program {
  zx.line = 205;
  const round = roundOf(variables.wordsPlayed, variables.names.length);
  Object.assign(variables, { screen: 'ready', scramble: '', typed: '', timer: TIMER_START });
  if (player === 0) zx.chapter(`Round ${round}`);
  screens.showTurn(zx, variables.names[player] ?? '', round);
  // A delay loop, not PAUSE, which would overwrite FRAMES and make RAND choose the same word every turn.
  yield* zx.wait(zx.seconds(DELAYS.ready));
  zx.rand();
  warmUp(() => zx.rnd());
}

function* playWord(zx: Zx81, variables: Variables, player: number): Program {
  zx.line = 390;
  const word = chooseWord(() => zx.rnd());
  variables.scramble = scramble(word, () => zx.rnd());
  variables.screen = 'word';
  screens.showRemark(zx, '');
  screens.showScramble(zx, variables.scramble);
  zx.forgetKeys();
  const isRight = yield* new Guessing(zx, variables).until(word);

  variables.screen = 'verdict';
  if (isRight) {
    zx.line = 580;
    variables.scores[player] = (variables.scores[player] ?? 0) + variables.timer;
    screens.showPoints(zx, variables.timer);
  } else {
    zx.line = 730;
    screens.showRemark(zx, 'TIME IS UP');
    // The pass that printed the zero is the 61st, and takes as long as the others.
    yield* zx.wait(TICK_FRAMES[zx.region]);
    screens.showMissedWord(zx, word);
  }
  variables.wordsPlayed++;
  yield* zx.wait(zx.seconds(isRight ? DELAYS.right : DELAYS.missed));
}

function* playGame(zx: Zx81, variables: Variables): Program {
  const players = variables.names.length;
  variables.scores = variables.names.map(() => 0);
  variables.wordsPlayed = 0;
  for (;;) {
    const player = variables.wordsPlayed % players;
    yield* openTurn(zx, variables, player);
    yield* playWord(zx, variables, player);
    if (variables.wordsPlayed === WORDS_EACH * players) return;
    zx.line = 635;
    variables.screen = 'scores';
    screens.showScores(zx, variables);
    yield* zx.wait(zx.seconds(DELAYS.scores));
  }
}

/** Gives whether the players want another game. */
function* result(zx: Zx81, variables: Variables): Program<boolean> {
  zx.line = 720;
  const score = Math.max(...variables.scores);
  const isNewBest = score > (variables.best?.score ?? 0);
  if (isNewBest) {
    variables.best = { name: variables.names[variables.scores.indexOf(score)] ?? '', score };
    // A file dropped in since the title is set aside if it cannot be read, and kept if it is better.
    const saved = zx.disk.keep(BEST_SCORE);
    if (score > (saved.value?.score ?? 0)) saved.set(variables.best);
  }
  variables.screen = 'result';
  zx.chapter('Result');
  screens.showResult(zx, variables, isNewBest);
  zx.forgetKeys();
  for (;;) {
    const key = yield* zx.nextKey();
    if (key === 'Y' || key === 'N') return key === 'Y';
  }
}

export function* program(zx: Zx81, variables: Variables): Program {
  yield* title(zx, variables);
  yield* askNames(zx, variables);
  do yield* playGame(zx, variables);
  while (yield* result(zx, variables));
  zx.line = 725;
  zx.stop();
}
