// Lines 205 to 635 of the lost listing: the turns of a game. `zx.line` follows its line numbers, for reports.

import type { Program } from '../../../emulator/index.ts';
import type { Zx81 } from '../../../emulator/zx81/index.ts';
import { TICK_FRAMES } from '../rules/pace.ts';
import { chooseWord, pointsFor, roundOf, scramble, TIMER_START, turnsOf, warmUp } from '../rules/turns.ts';
import { unscramble, wordsAt } from '../rules/words.ts';
import { BEST_SCORE } from '../saves.ts';
import { isOver, type Match } from '../state/match.ts';
import type { Variables } from '../state/variables.ts';
import { Guessing } from './guessing.ts';
import * as screens from './printing.ts';

/** The delay loops, in seconds. */
const DELAYS = { ready: 1.25, right: 1.5, missed: 2.5, scores: 1.75 } as const;

export interface Playing {
  readonly match: Match;
  readonly isPractice?: boolean;
  /** Called whenever the match changes: as a word appears, at each tick, and as a turn ends. */
  save(): void;
}

function* openTurn(zx: Zx81, variables: Variables, player: number, { match, isPractice }: Playing): Program {
  zx.line = 205;
  const round = roundOf(variables.wordsPlayed, variables.names.length);
  Object.assign(variables, { screen: 'ready', scramble: '', typed: '', timer: match.timer });
  if (player === 0) zx.chapter(`Round ${round}`);
  screens.showTurn(zx, variables.names[player] ?? '', round, isPractice);
  // A delay loop, not PAUSE, which would overwrite FRAMES and make RAND choose the same word every turn.
  yield* zx.wait(zx.seconds(DELAYS.ready));
  zx.rand();
  warmUp(() => zx.rnd());
}

function* playWord(zx: Zx81, variables: Variables, player: number, { match, save }: Playing): Program {
  zx.line = 390;
  const rnd = (): number => zx.rnd();
  variables.scramble = match.scrambles[variables.wordsPlayed] ?? scramble(chooseWord(wordsAt(zx.revision), rnd), rnd);
  match.scrambles[variables.wordsPlayed] = variables.scramble;
  const word = unscramble(variables.scramble);
  function saveTimer(): void {
    match.timer = variables.timer;
    save();
  }
  saveTimer();
  variables.screen = 'word';
  screens.showRemark(zx, '');
  screens.showScramble(zx, variables.scramble);
  zx.forgetKeys();
  const isRight = yield* new Guessing(zx, variables, match, saveTimer).until(word);
  match.ticks.push(TIMER_START - variables.timer);
  match.timer = TIMER_START;
  save();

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

/** Plays a match to its end, from wherever it has got to. */
export function* playGame(zx: Zx81, variables: Variables, playing: Playing): Program {
  const { match } = playing;
  const players = match.names.length;
  variables.names = [...match.names];
  variables.scores = match.names.map((_, player) => pointsFor(turnsOf(player, players, match.ticks)));
  variables.wordsPlayed = match.ticks.length;
  zx.useKeyboard(match.keyboard);
  try {
    while (!isOver(match)) {
      const player = variables.wordsPlayed % players;
      yield* openTurn(zx, variables, player, playing);
      yield* playWord(zx, variables, player, playing);
      if (isOver(match)) return;
      zx.line = 635;
      variables.screen = 'scores';
      screens.showScores(zx, variables);
      yield* zx.wait(zx.seconds(DELAYS.scores));
    }
  } finally {
    zx.useKeyboard();
  }
}

/** Keeps a score if it is the best yet, and gives whether it was. */
export function keepIfBest(zx: Zx81, variables: Variables, name: string, score: number): boolean {
  if (score <= (variables.best?.score ?? 0)) return false;
  variables.best = { name, score };
  // A file dropped in since the title is set aside if it cannot be read, and kept if it is better.
  const saved = zx.disk.keep(BEST_SCORE);
  if (score > (saved.value?.score ?? 0)) saved.set(variables.best);
  return true;
}
