// The program's state, and how it moves from one turn, game or display to the next.

import { type FileProblem, formatDateTime } from '../../../emulator/index.ts';
import type { Psion, Volume } from '../../../emulator/psion5/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import type { SoundEvent } from '../art/sounds.ts';
import { type Board, parseBoard } from '../rules/board.ts';
import { fileScores, tableOf } from '../rules/high-scores.ts';
import { type Match, seatUp } from '../rules/match.ts';
import { type Prefs, VOLUMES } from '../rules/prefs.ts';
import { type FinishedGame, keepSaves, type Saves } from '../saves.ts';
import type { Page } from '../screens/page.ts';
import { Turn } from './turn.ts';

/** The pages that come up by themselves. They are handed in, because each of them needs this file. */
export interface Pages {
  welcome(state: GameState): Page;
  play(state: GameState, turn: Turn): Page;
  scores(state: GameState, game: FinishedGame): Page;
}

export class GameState {
  readonly psion: Psion;
  readonly lexicon: Lexicon;
  readonly saves: Saves;
  /** From `option board`. */
  readonly givenBoard: Board | undefined;
  page: Page;
  /** Only while a game is in progress. */
  turn: Turn | undefined;
  /** Whether a game has been started since power-on. */
  hasDealt = false;
  /** The frame on which a player's time last ran out. */
  timeUpAt = Number.NEGATIVE_INFINITY;
  readonly #pages: Pages;

  constructor(psion: Psion, lexicon: Lexicon, pages: Pages) {
    this.#pages = pages;
    this.psion = psion;
    this.lexicon = lexicon;
    this.saves = keepSaves(psion.disk);
    this.givenBoard = psion.options.board === undefined ? undefined : parseBoard(psion.options.board);
    this.page = this.#pages.welcome(this);
  }

  get prefs(): Prefs {
    return this.saves.prefs.value;
  }

  /** The game in progress, or else the last one. */
  get match(): Match | undefined {
    return this.turn?.match ?? this.saves.lastGame.value?.match;
  }

  /** Reads the disk. A game in progress comes back paused. Gives the files that had to be set aside. */
  load(): FileProblem[] {
    const problems = Object.values(this.saves).flatMap((file) => file.read() ?? []);
    const game = this.saves.game.value;
    this.#setVolume();
    this.turn = game && new Turn(this, game);
    this.page = this.turn ? this.#pages.play(this, this.turn) : this.#pages.welcome(this);
    return problems;
  }

  setPrefs(prefs: Prefs): void {
    this.saves.prefs.set(prefs);
    this.#setVolume();
  }

  sound(...events: SoundEvent[]): void {
    this.psion.play(...events.map((event) => this.saves.sounds.value[event]));
  }

  /** Goes on to whoever is up, or to the result. */
  carryOn(match: Match): void {
    const goesOn = seatUp(match) !== undefined;
    this.saves.game.set(goesOn ? match : undefined);
    this.turn = goesOn ? new Turn(this, match) : undefined;
    if (this.turn) this.page = this.#pages.play(this, this.turn);
    else if (match.seats.length > 0) this.#finish(match);
    else {
      this.page = this.#pages.welcome(this);
      this.psion.inform('The game was abandoned');
    }
  }

  #finish(match: Match): void {
    const { highScores, lastGame, setup } = this.saves;
    const [today = ''] = formatDateTime(this.psion.now()).split(' ');
    const { scores, made } = fileScores(highScores.value, match, today);
    const table = tableOf(match);
    if (made.length > 0) highScores.set(scores);
    if (table) setup.set({ ...setup.value, table });
    lastGame.set({ match, made });
    this.page = this.#pages.scores(this, { match, made });
    this.psion.chapter('Scores');
    if (made.length > 0) this.sound('GameOver', 'Made HiScore');
    else if (!match.quit) this.sound('GameOver');
  }

  #setVolume(): void {
    this.psion.volume = VOLUMES.indexOf(this.prefs.volume) as Volume;
  }
}
