// Sild from the top: switching on, the title, and what a host is told.

import type { Boot, CurrentGame, Game, JsonObject, Key, OpenChallenge, Program, Share } from '../../emulator/index.ts';
import type { Spectrum } from '../../emulator/spectrum/index.ts';
import { drawPoster } from './art/poster.ts';
import { REVISIONS } from './revisions.ts';
import { WIDTH } from './rules/board.ts';
import { dealIn, summaryOf } from './rules/challenge.ts';
import { dealName, LAST_DEAL } from './rules/deals.ts';
import { LEVELS } from './rules/levels.ts';
import { piecesLeft, SLOTS, statusOf } from './rules/position.ts';
import { browseChallenges, visitChallenge } from './screens/challenge.ts';
import type { Context, Exit, Screen, Showing } from './screens/context.ts';
import { beginDeal, playDeal } from './screens/deal.ts';
import { readRules, scoresPage } from './screens/pages.ts';
import { DROPPED, titleScene } from './screens/title.ts';
import { WALKTHROUGH, walkthrough } from './screens/walkthrough.ts';
import { Challenges, shareOf } from './state/challenges.ts';
import { Progress } from './state/progress.ts';
import { Table } from './state/table.ts';

const NO_TABLE = {
  pattern: Array(WIDTH).fill(''),
  columns: Array(WIDTH).fill(''),
  box: Array(SLOTS).fill(null),
  score: 0,
};

function stateOf({ title, from, day, isPlayed, standings }: OpenChallenge): JsonObject {
  const results = standings.map(({ place, name, points }) => ({ place, name, points }));
  return { title, from: from ?? null, day: day ?? null, isPlayed, results };
}

class Sild implements Game {
  readonly syncFields = ['screen', 'level', 'deal', 'columns', 'box', 'piecesLeft', 'score', 'status'];
  readonly #context: Context;
  #screen: Screen = 'loading';
  #showing: Showing = {};

  constructor(zx: Spectrum) {
    const progress = new Progress(zx);
    const challenges = REVISIONS.at(zx.revision).challenges ? new Challenges(zx, progress) : undefined;
    const enter = (screen: Screen, showing: Showing = {}): void => {
      this.#screen = screen;
      this.#showing = showing;
    };
    this.#context = { zx, progress, challenges, enter };
  }

  *run(): Program {
    const context = this.#context;
    const { progress, challenges } = context;
    for (let next = yield* this.#switchOn(); ; ) {
      if (challenges && typeof next === 'object') next = yield* visitChallenge(context, challenges, next);
      else if (next === 'play' && progress.underWay) next = yield* playDeal(context, progress.underWay);
      else next = yield* this.#title();
    }
  }

  state(): JsonObject {
    const { progress } = this.#context;
    const attempt = this.#screen === 'walkthrough' ? undefined : progress.attempt;
    const challenge = this.#showing.challenge ?? attempt?.challenge;
    const id = attempt ?? (challenge && dealIn(challenge.terms));
    const position = this.#showing.table?.position ?? attempt?.position;
    const { pattern, columns, box, score } = position ?? NO_TABLE;
    return {
      screen: this.#screen,
      level: id?.level ?? progress.level,
      deal: id?.deal ?? null,
      pattern,
      columns,
      box,
      piecesLeft: position ? piecesLeft(position) : 0,
      score,
      status: position ? statusOf(position) : null,
      ...(challenge && { challenge: stateOf(challenge) }),
    };
  }

  atRest(): boolean {
    const screen = this.#screen;
    return screen === 'play' || screen === 'invitation' || (screen === 'title' && !this.#context.progress.unfinished);
  }

  shares(): Share[] {
    const { attempt } = this.#context.progress;
    const { challenge } = this.#showing;
    if (challenge) return [challenge.share()];
    return attempt && this.#screen !== 'walkthrough' ? [shareOf(attempt)] : [];
  }

  currentGame(): CurrentGame | undefined {
    const { challenge } = this.#showing;
    if (challenge) {
      const { title, id, isPlayed, standings } = challenge;
      if (!isPlayed) return { title, challenge: id, isOnDisk: true };
      return { title, challenge: id, outcome: standings.find(({ isMine }) => isMine)?.summary ?? 'played before' };
    }
    const { attempt, underWay } = this.#context.progress;
    if (!attempt) return undefined;
    const game = { title: dealName(attempt), challenge: attempt.challenge?.id };
    if (underWay) return { ...game, isOnDisk: true };
    const isShowing = this.#screen === 'result' || this.#screen === 'solution';
    return isShowing ? { ...game, outcome: summaryOf(attempt.position) } : undefined;
  }

  /** Reads the disk, and says where the player starts. */
  *#switchOn(): Program<Exit> {
    const { zx, progress, challenges } = this.#context;
    const level = LEVELS.find((one) => one === zx.options.level);
    yield* progress.restoreRecords();
    const received = challenges && (yield* challenges.receive());
    const resumed = challenges && !received && !zx.options.deal ? yield* challenges.bookmarked() : undefined;
    if (!received && !resumed) yield* progress.restoreGame();
    if (level) progress.chooseLevel(level);
    if (received) return received;
    if (resumed?.progress !== undefined && challenges) {
      yield* challenges.takeUp(resumed);
      return 'play';
    }
    if (resumed) return resumed;

    challenges?.bookmark(undefined);
    if (zx.options.deal) progress.begin({ level: progress.level, deal: Number(zx.options.deal) });
    // A game in progress is taken up at once, unless another level was asked for.
    if (progress.unfinished && (level ?? progress.unfinished.level) === progress.unfinished.level) return 'play';
    yield* zx.load('SILD', drawPoster);
    return 'title';
  }

  *#title(): Program<Exit> {
    const context = this.#context;
    const { zx, progress, challenges } = context;
    if (challenges) yield* challenges.leave();
    for (let key: Key | undefined; ; ) {
      context.enter('title');
      key = yield* zx.show(titleScene(zx, progress, key === 'r' || key === 's' || key === 'a' ? key : undefined));
      if (key === DROPPED) yield* progress.restore();
      if (key === 'r') yield* readRules(zx);
      if (key === 's') yield* zx.read('Best scores', [scoresPage(progress.records)]);
      if (key === 'c') return 'play';
      if (key === 'a' && challenges && (yield* browseChallenges(context, challenges))) return 'play';
      if (key === 'd' && (yield* this.#dealByNumber())) return 'play';
      const wantsDeal = key === 'p' || key === 'n' || (key === 'w' && (yield* this.#walkthrough()));
      if (wantsDeal && (yield* beginDeal(context, progress.level))) return 'play';
    }
  }

  #walkthrough(): Program<boolean> {
    const { zx, enter } = this.#context;
    const table = new Table(zx, 'SILD  Walkthrough', WALKTHROUGH);
    enter('walkthrough', { table });
    zx.chapter('Walkthrough');
    return walkthrough(zx, table);
  }

  *#dealByNumber(): Program<boolean> {
    const { zx, progress } = this.#context;
    const { level } = progress;
    const number = yield* zx.prompt({
      title: `Which ${level} deal?`,
      text: 'The same number always gives the same board and pieces.',
      digits: true,
      longest: String(LAST_DEAL).length,
      refuse: (line) => (Number(line) >= 1 ? undefined : `Deals go from 1 to ${LAST_DEAL}.`),
    });
    return number !== undefined && (yield* beginDeal(this.#context, level, Number(number)));
  }
}

export const boot: Boot<'spectrum'> = (zx) => new Sild(zx);
