// The program's state, and how it moves from one turn, game, challenge or display to the next.

import {
  ChallengeBook,
  type ChallengeRules,
  type FileProblem,
  type OpenChallenge,
  type SavedFile,
  type Share,
} from '../../../emulator/index.ts';
import type { Psion, Volume } from '../../../emulator/psion5/index.ts';
import type { Lexicon, Lexicons } from '../../lexicon/index.ts';
import type { SoundEvent } from '../art/sounds.ts';
import { type Flags, REVISIONS } from '../revisions.ts';
import { type Board, parseBoard } from '../rules/board.ts';
import { challengeRules, movesOf, readContest, writeContest } from '../rules/challenge.ts';
import { type Contest, type Match, seatUp } from '../rules/match.ts';
import { type Prefs, VOLUMES } from '../rules/prefs.ts';
import { BOOKMARK, type FinishedGame, fileGame, keepSaves, namesIn, type Saves } from '../saves.ts';
import type { Page } from '../screens/page.ts';
import { adopt, attemptAt, challenger, enrol, matchOfResults, saveAttempt, shareOf } from './challenges.ts';
import { PlayedGames } from './played-games.ts';
import { Turn } from './turn.ts';

/** The pages that come up by themselves. They are handed in, because each of them needs this file. */
export interface Pages {
  welcome(state: GameState): Page;
  play(state: GameState, turn: Turn): Page;
  scores(state: GameState, game: FinishedGame): Page;
}

export class GameState {
  readonly psion: Psion;
  readonly flags: Flags;
  readonly saves: Saves;
  readonly book: ChallengeBook;
  /** From `option board`. */
  readonly givenBoard: Board | undefined;
  page: Page;
  /** Only while a game or an attempt at a challenge is in progress. */
  turn: Turn | undefined;
  /** The challenge that is being played, or whose results are showing. */
  challenge: OpenChallenge | undefined;
  /** What the Scores and Words displays show, once it has been read. */
  finished: FinishedGame | undefined;
  /** Whether there is a last game to show, even if it has not been read. */
  hasLastGame = false;
  /** Whether a game of the player's own is waiting while a challenge is open. */
  hasGameAside = false;
  /** Whether a game has been started since power-on. */
  hasDealt = false;
  /** The frame on which a player's time last ran out. */
  timeUpAt = Number.NEGATIVE_INFINITY;
  readonly #lexicons: Lexicons;
  readonly #rules: ChallengeRules;
  readonly #pages: Pages;
  readonly #problems: FileProblem[] = [];
  readonly #played: PlayedGames;
  /** The first game on the board of the player's own that is showing. It is the one whose words are sent. */
  #firstGame: Match | undefined;

  constructor(psion: Psion, lexicons: Lexicons, pages: Pages) {
    this.#pages = pages;
    this.#lexicons = lexicons;
    this.#rules = challengeRules(lexicons);
    this.psion = psion;
    this.flags = REVISIONS.at(psion.revision);
    this.saves = keepSaves(psion.disk);
    this.book = new ChallengeBook(psion, this.#rules);
    this.#played = new PlayedGames(psion.disk, this.#problems);
    this.givenBoard = psion.options.board === undefined ? undefined : parseBoard(psion.options.board);
    this.page = this.#pages.welcome(this);
  }

  get prefs(): Prefs {
    return this.saves.prefs.value;
  }

  /** The game in progress, or else the finished one. */
  get match(): Match | undefined {
    return this.turn?.match ?? this.finished?.match;
  }

  get share(): Share | undefined {
    const { challenge, match } = this;
    if (challenge || !match) return challenge?.share();
    return shareOf(match, this.flags.challenges ? this.#firstGame : match);
  }

  lexiconOf({ wordList = 1 }: Pick<Contest, 'wordList'>): Lexicon {
    return this.#lexicons.at(wordList);
  }

  /** Reads the disk, and goes to the challenge that has come or was left open, or else to the player's own game. */
  load(): void {
    const { psion, book } = this;
    const { game, lastGame, ...settings } = this.saves;
    this.#read(...Object.values(settings));
    this.#setVolume();
    const received = this.flags.challenges ? book.receive() : undefined;
    const mark = this.flags.challenges && !received ? psion.disk.load(BOOKMARK).value : undefined;
    const marked = mark && book.open(mark.id);
    if (received) this.openChallenge(received);
    else if (marked) this.attempt(marked, mark.name);
    else this.openOwnGame();
  }

  /** The files that have had to be set aside since this was last called. */
  takeProblems(): FileProblem[] {
    return [...this.#problems.splice(0), ...this.book.takeProblems()];
  }

  /** Leaves any challenge. A game in progress comes back paused. */
  openOwnGame(): void {
    const { game, lastGame } = this.saves;
    this.#leave();
    this.#read(game);
    if (!this.flags.challenges) this.#read(lastGame);
    this.finished = this.flags.challenges ? undefined : lastGame.value;
    this.hasLastGame = this.flags.challenges ? this.psion.disk.has(lastGame.name) : this.finished !== undefined;
    if (game.value) this.#keepFirst(game.value);
    this.#play(game.value);
  }

  /** The finished game, which is read from the disk the first time that it is wanted. */
  openFinished(): FinishedGame | undefined {
    if (this.finished || this.challenge) return this.finished;
    this.#read(this.saves.lastGame);
    this.finished = this.saves.lastGame.value;
    this.hasLastGame = this.finished !== undefined;
    if (this.finished) this.#keepFirst(this.finished.match);
    return this.finished;
  }

  /** Goes to a challenge: to start it, to go on with it, or to its results. */
  openChallenge(challenge: OpenChallenge): void {
    const own = challenge.isPlayed ? undefined : this.#firstGameOn(readContest(challenge.terms));
    if (own && seatUp(own) && this.psion.disk.has(this.saves.game.name)) {
      this.openOwnGame();
      this.psion.inform('Finish your game to see the results', 'bottom left');
      return;
    }
    if (own) adopt(challenge, own);
    if (challenge.isPlayed) this.#showResults(challenge);
    else this.attempt(challenge);
  }

  /** Starts an attempt at a challenge, or goes on with the one that is under way. */
  attempt(challenge: OpenChallenge, name = this.psion.player?.name): void {
    const player = challenger(this.saves, name);
    this.#leave(challenge);
    enrol(this.saves, player);
    this.psion.disk.save(BOOKMARK, { id: challenge.id, name: player.name });
    if (name) this.psion.disclose({ names: [name] });
    this.#play(attemptAt(challenge, this.#rules, player));
  }

  startGame(match: Match): void {
    this.#leave();
    this.hasDealt = true;
    this.carryOn(match);
  }

  setPrefs(prefs: Prefs): void {
    this.saves.prefs.set(prefs);
    this.#setVolume();
  }

  sound(...events: SoundEvent[]): void {
    this.psion.play(...events.map((event) => this.saves.sounds.value[event]));
  }

  /** Saves a turn as it stands. */
  save(match: Match): void {
    if (this.challenge) saveAttempt(this.challenge, match);
    else this.saves.game.set(match);
  }

  /** Goes on to whoever is up, or to the result. */
  carryOn(match: Match): void {
    if (this.challenge) {
      this.#finishAttempt(this.challenge, match);
      return;
    }
    const unfinished = seatUp(match) && match;
    this.saves.game.set(unfinished);
    this.#keepFirst(match);
    this.#play(unfinished);
    if (match.seats.length === 0) {
      if (this.flags.challenges) this.finished = undefined;
      this.psion.inform('The game was abandoned');
    } else if (!unfinished) this.#finish(match);
  }

  #read(...files: SavedFile<unknown>[]): void {
    this.#problems.push(...files.flatMap((file) => file.read() ?? []));
    this.psion.disclose({ names: namesIn(this.saves) });
  }

  /** Puts away whatever is open, for a challenge or else for the player's own games. */
  #leave(challenge?: OpenChallenge): void {
    if (!this.flags.challenges) return;
    this.turn?.pause();
    this.turn = this.finished = undefined;
    this.challenge = challenge;
    this.hasGameAside = challenge !== undefined && this.psion.disk.has(this.saves.game.name);
    this.psion.disk.remove(BOOKMARK.name);
  }

  #play(match: Match | undefined): void {
    this.turn = match && new Turn(this, match);
    this.page = this.turn ? this.#pages.play(this, this.turn) : this.#pages.welcome(this);
  }

  /** Revision 1 kept no played games, so a board that was sent from it can only be in one of the two saved games. */
  #firstGameOn(contest: Contest): Match | undefined {
    if (contest.wordList === 1 && this.#played.isUnused()) {
      const { game, lastGame } = this.saves;
      this.#read(game, lastGame);
      for (const match of [lastGame.value?.match, game.value]) if (match) this.#played.keep(match);
    }
    return this.#played.firstOn(contest);
  }

  /** A game on a board that the player first met as a challenge is not their first. */
  #keepFirst(match: Match): void {
    if (!this.flags.challenges) return;
    const metAsChallenge = !this.#played.firstOn(match) && this.book.has(writeContest(match));
    this.#firstGame = metAsChallenge ? undefined : this.#played.keep(match);
  }

  #finish(match: Match): void {
    // The game before is replaced unread, so that its board stays out of this run's replay.
    if (this.flags.challenges) this.psion.disk.remove(this.saves.lastGame.name);
    this.finished = fileGame(this.saves, match, this.psion.now());
    this.hasLastGame = true;
    this.page = this.#pages.scores(this, this.finished);
    this.psion.chapter('Scores');
    if (this.finished.made.length > 0) this.sound('GameOver', 'Made HiScore');
    else if (!match.quit) this.sound('GameOver');
    // The board was sent in mid-game, and has come back already.
    const terms = writeContest(match);
    if (this.#firstGame === match && this.book.has(terms)) this.openChallenge(this.book.add(terms));
  }

  #finishAttempt(challenge: OpenChallenge, match: Match): void {
    const words = match.seats[0]?.words ?? [];
    const counts = challenge.finish(movesOf(words));
    this.#showResults(challenge, counts ? undefined : words);
    this.psion.chapter('Results');
    this.sound('GameOver');
  }

  #showResults(challenge: OpenChallenge, practice?: readonly string[]): void {
    this.#leave(challenge);
    this.finished = { match: matchOfResults(challenge), made: [], practice };
    this.page = this.#pages.scores(this, this.finished);
  }

  #setVolume(): void {
    this.psion.volume = VOLUMES.indexOf(this.prefs.volume) as Volume;
  }
}
