// Sild from the top: loading, the title, a deal, and its end.

import type { Boot, Game, JsonObject, Key, Program, Share } from '../../emulator/index.ts';
import type { Choice, Spectrum } from '../../emulator/spectrum/index.ts';
import { drawPoster } from './art/poster.ts';
import { WIDTH } from './rules/board.ts';
import { LAST_DEAL, makeDeal, solutionOf } from './rules/deals.ts';
import { LEVELS, type Level } from './rules/levels.ts';
import { piecesLeft, SLOTS, statusOf } from './rules/position.ts';
import { type Attempt, isSildFile } from './saves.ts';
import { handlingScene } from './screens/handling.ts';
import { RULES, scoresPage } from './screens/pages.ts';
import { solutionScene } from './screens/solution.ts';
import { DROPPED, titleScene } from './screens/title.ts';
import { verdictScene } from './screens/verdict.ts';
import { WALKTHROUGH, walkthrough } from './screens/walkthrough.ts';
import { advice, dealName } from './screens/wording.ts';
import { Progress } from './state/progress.ts';
import { Table } from './state/table.ts';

type Screen = 'loading' | 'title' | 'walkthrough' | 'play' | 'result' | 'solution';
/** Where to go next. */
type Exit = 'title' | 'play';

const MENU: readonly Choice[] = [
  { label: 'Carry on', key: 'c' },
  { label: 'Retry this deal', key: 'y' },
  { label: 'Next deal', key: 'n' },
  { label: 'Share this deal', key: 's' },
  { label: 'Rules', key: 'r' },
  { label: 'Title screen', key: 't' },
];

const GIVE_UP: readonly Choice[] = [
  { label: 'Keep it', key: 'k' },
  { label: 'Give it up', key: 'g' },
];

const NO_TABLE: JsonObject = {
  pattern: Array(WIDTH).fill(''),
  columns: Array(WIDTH).fill(''),
  box: Array(SLOTS).fill(null),
  piecesLeft: 0,
  score: 0,
  status: null,
};

function shareOf(level: Level, deal: number): Share {
  return { label: dealName(level, deal), options: { level, deal: String(deal) } };
}

class Sild implements Game {
  readonly syncFields = ['screen', 'level', 'deal', 'columns', 'box', 'piecesLeft', 'score', 'status'];
  readonly #zx: Spectrum;
  readonly #progress: Progress;
  #screen: Screen = 'loading';
  /** The table that is on the screen. */
  #table: Table | undefined;

  constructor(zx: Spectrum) {
    this.#zx = zx;
    this.#progress = new Progress(zx);
  }

  *run(): Program {
    const [zx, progress] = [this.#zx, this.#progress];
    yield* progress.restore();
    const level = LEVELS.find((one) => one === zx.options.level);
    if (level) progress.chooseLevel(level);
    if (zx.options.deal) progress.begin(progress.level, Number(zx.options.deal));
    // A game in progress is taken up at once, unless another level was asked for.
    let next: Exit =
      progress.unfinished && (level ?? progress.unfinished.level) === progress.unfinished.level ? 'play' : 'title';
    if (next === 'title') yield* zx.load('SILD', drawPoster);
    for (;;)
      next = next === 'play' && progress.unfinished ? yield* this.#play(progress.unfinished) : yield* this.#title();
  }

  state(): JsonObject {
    const attempt = this.#screen === 'walkthrough' ? undefined : this.#progress.attempt;
    const [screen, level, deal] = [this.#screen, attempt?.level ?? this.#progress.level, attempt?.deal ?? null];
    const position = this.#table?.position ?? attempt?.position;
    if (!position) return { screen, level, deal, ...NO_TABLE };
    const { pattern, columns, box, score } = position;
    return {
      screen,
      level,
      deal,
      pattern,
      columns,
      box,
      piecesLeft: piecesLeft(position),
      score,
      status: statusOf(position),
    };
  }

  atRest(): boolean {
    return this.#screen === 'play' || (this.#screen === 'title' && !this.#progress.unfinished);
  }

  shares(): Share[] {
    const { attempt } = this.#progress;
    return attempt && this.#screen !== 'walkthrough' ? [shareOf(attempt.level, attempt.deal)] : [];
  }

  #enter(screen: Screen, table?: Table): void {
    this.#screen = screen;
    this.#table = table;
  }

  *#title(): Program<Exit> {
    const [zx, progress] = [this.#zx, this.#progress];
    for (let key: Key | undefined; ; ) {
      this.#enter('title');
      key = yield* zx.show(titleScene(zx, progress, key === 'r' || key === 's' ? key : undefined));
      if (key === DROPPED) yield* progress.restore();
      if (key === 'r') yield* zx.read('Rules', RULES);
      if (key === 's') yield* zx.read('Best scores', [scoresPage(progress.records)]);
      if (key === 'c') return 'play';
      if (key === 'd' && (yield* this.#dealByNumber())) return 'play';
      const wantsDeal = key === 'p' || key === 'n' || (key === 'w' && (yield* this.#walkthrough()));
      if (wantsDeal && (yield* this.#deal(progress.level))) return 'play';
    }
  }

  #walkthrough(): Program<boolean> {
    const table = new Table(this.#zx, 'SILD  Walkthrough', WALKTHROUGH);
    this.#enter('walkthrough', table);
    this.#zx.chapter('Walkthrough');
    return walkthrough(this.#zx, table);
  }

  *#dealByNumber(): Program<boolean> {
    const { level } = this.#progress;
    const number = yield* this.#zx.prompt({
      title: `Which ${level} deal?`,
      text: 'The same number always gives the same board and pieces.',
      digits: true,
      longest: String(LAST_DEAL).length,
      refuse: (line) => (Number(line) >= 1 ? undefined : `Deals go from 1 to ${LAST_DEAL}.`),
    });
    return number !== undefined && (yield* this.#deal(level, Number(number)));
  }

  /** Begins a deal, unless the player would rather keep the one in progress. */
  *#deal(level: Level, deal?: number): Program<boolean> {
    const { unfinished, hasMoved } = this.#progress;
    if (unfinished && hasMoved) {
      const text = `${dealName(unfinished.level, unfinished.deal)} is not finished.`;
      if ((yield* this.#zx.ask({ title: 'Give up?', text, choices: GIVE_UP })) !== 'g') return false;
    }
    this.#progress.begin(level, deal ?? this.#progress.freshDeal(level));
    return true;
  }

  *#play(attempt: Attempt): Program<Exit> {
    const [zx, progress] = [this.#zx, this.#progress];
    const name = dealName(attempt.level, attempt.deal);
    const table = new Table(zx, `SILD  ${name}`, attempt.position);
    this.#enter('play', table);
    zx.chapter(name);
    const exit = yield* zx.show(
      handlingScene<Exit | 'over'>(zx, table, {
        message: () => advice(table),
        move(move) {
          table.make(move);
          progress.reach(table.position);
          return progress.unfinished ? undefined : 'over';
        },
        menu: () => this.#menu(attempt),
        *dropped(file) {
          if (!isSildFile(file)) return undefined;
          yield* progress.restore();
          return 'play';
        },
      }),
    );
    return exit === 'over' ? yield* this.#result(attempt, table) : exit;
  }

  *#result(attempt: Attempt, table: Table): Program<Exit> {
    this.#zx.chapter(statusOf(table.position) === 'won' ? 'Won' : 'Lost');
    for (;;) {
      this.#enter('result', table);
      const exit = yield* this.#zx.show(verdictScene(table, this.#progress, (key) => this.#afterDeal(key, attempt)));
      if (exit !== 'solution') return exit;
      const deal = makeDeal(attempt.level, attempt.deal);
      const shown = new Table(this.#zx, 'SILD  The solution', deal.start);
      this.#enter('solution', shown);
      yield* this.#zx.show(solutionScene(this.#zx, shown, solutionOf(deal)));
    }
  }

  *#afterDeal(key: Key, attempt: Attempt): Program<Exit | 'solution' | undefined> {
    if (key === 's') return 'solution';
    return yield* key === 'm' ? this.#menu(attempt) : this.#obey(key, attempt);
  }

  *#menu(attempt: Attempt): Program<Exit | undefined> {
    return yield* this.#obey(yield* this.#zx.ask({ title: 'Menu', choices: MENU }), attempt);
  }

  *#obey(key: Key, { level, deal }: Attempt): Program<Exit | undefined> {
    if (key === 't') return 'title';
    if (key === 'y' || key === 'n')
      return (yield* this.#deal(level, key === 'y' ? deal : undefined)) ? 'play' : undefined;
    if (key === 'r') yield* this.#zx.read('Rules', RULES);
    if (key === 's') {
      this.#zx.offer(shareOf(level, deal));
      yield* this.#zx.tell(
        'Share',
        `Anyone who plays ${dealName(level, deal).toLowerCase()} gets this board and these pieces.`,
      );
    }
    return undefined;
  }
}

export const boot: Boot<'spectrum'> = (zx) => new Sild(zx);
