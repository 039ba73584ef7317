// The program's state, and how it moves from one turn, game or display to the next.

import { formatDateTime, type Program } from '../../../emulator/index.ts';
import type { Psion, Volume } from '../../../emulator/psion5/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import type { SoundEvent } from '../art/sounds.ts';
import { type Board, parseBoard } from '../rules/board.ts';
import { fileScores, tableOf } from '../rules/high-scores.ts';
import { type Match, seatUp } from '../rules/match.ts';
import { type Prefs, VOLUMES } from '../rules/prefs.ts';
import { reportProblems } from '../screens/dialogs/notices.ts';
import type { Page } from '../screens/page.ts';
import { playPage } from '../screens/play.ts';
import { scoresPage } from '../screens/scores.ts';
import { welcomePage } from '../screens/welcome.ts';
import { openStore, type Store } from './store.ts';
import { Turn } from './turn.ts';

/** Long enough for a host to notice that a board is on offer. */
const OFFER_FRAMES = 128;

export class App {
  readonly psion: Psion;
  readonly lexicon: Lexicon;
  readonly store: Store;
  /** From `option board`. */
  readonly givenBoard: Board | undefined;
  page: Page;
  /** Only while a game is in progress. */
  turn: Turn | undefined;
  /** Whether a game has been started since power-on. */
  hasDealt = false;
  /** The frame on which a player's time last ran out. */
  timeUpAt = Number.NEGATIVE_INFINITY;
  #offeredAt: number | undefined;

  constructor(psion: Psion, lexicon: Lexicon) {
    this.psion = psion;
    this.lexicon = lexicon;
    this.store = openStore(psion.disk);
    this.givenBoard = psion.options.board === undefined ? undefined : parseBoard(psion.options.board);
    this.page = welcomePage(this);
  }

  get prefs(): Prefs {
    return this.store.prefs.value;
  }

  /** The game in progress, or else the last one. */
  get match(): Match | undefined {
    return this.turn?.match ?? this.store.lastGame.value?.match;
  }

  get boardIsOffered(): boolean {
    return this.#offeredAt !== undefined && this.psion.phase(OFFER_FRAMES, this.#offeredAt, 1) === 0;
  }

  /** Reads the disk. A game in progress comes back paused. Gives the program that reports any bad files. */
  load(): Program {
    const problems = Object.values(this.store).flatMap((kept) => kept.load() ?? []);
    const game = this.store.game.value;
    this.#setVolume();
    this.turn = game && new Turn(this, game);
    this.page = this.turn ? playPage(this, this.turn) : welcomePage(this);
    return reportProblems(this.psion, problems);
  }

  setPrefs(prefs: Prefs): void {
    this.store.prefs.set(prefs);
    this.#setVolume();
  }

  sound(...events: SoundEvent[]): void {
    this.psion.play(...events.map((event) => this.store.sounds.value[event]));
  }

  offerBoard(): void {
    this.#offeredAt = this.psion.frame;
    this.psion.inform('This board is ready to send');
  }

  /** Goes on to whoever is up, or to the result. */
  carryOn(match: Match): void {
    const goesOn = seatUp(match) !== undefined;
    this.store.game.set(goesOn ? match : undefined);
    this.turn = goesOn ? new Turn(this, match) : undefined;
    if (this.turn) this.page = playPage(this, this.turn);
    else if (match.seats.length > 0) this.#finish(match);
    else {
      this.page = welcomePage(this);
      this.psion.inform('The game was abandoned');
    }
  }

  #finish(match: Match): void {
    const { highScores, lastGame, setup } = this.store;
    const [today = ''] = formatDateTime(this.psion.now()).split(' ');
    const { scores, made } = fileScores(highScores.value, match, today);
    const table = tableOf(match);
    if (made.length > 0) highScores.set(scores);
    if (table) setup.set({ ...setup.value, table });
    lastGame.set({ match, made });
    this.page = scoresPage(this, { match, made });
    this.psion.chapter('Scores');
    if (made.length > 0) this.sound('GameOver', 'Made HiScore');
    else if (!match.quit) this.sound('GameOver');
  }

  #setVolume(): void {
    this.psion.volume = VOLUMES.indexOf(this.prefs.volume) as Volume;
  }
}
