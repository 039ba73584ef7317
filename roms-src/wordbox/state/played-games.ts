// The player's first game on each of their own recent boards. A host can send a board without the game hearing of it,
// so any of them may come back as a challenge. Each is a file of its own, read only when its board is opened.

import { type Disk, type FileProblem, hashOfText, type SavedFile } from '../../../emulator/index.ts';
import { writeContest } from '../rules/challenge.ts';
import { type Contest, type Match, seatUp } from '../rules/match.ts';
import { PLAYED_ORDER, playedGame } from '../saves.ts';

/** Beyond this many, the oldest is forgotten. */
export const GAMES_KEPT = 200;

const keyOf = (contest: Contest): string => (hashOfText(writeContest(contest)) >>> 0).toString(36);

export class PlayedGames {
  readonly #disk: Disk;
  readonly #problems: FileProblem[];
  /** It is read when the first game is added. */
  #order: SavedFile<readonly string[]> | undefined;
  /** The game that was saved last, which is wanted again when it ends. */
  #latest: { readonly key: string; readonly game: Match } | undefined;

  /** A file that has to be set aside is added to `problems`. */
  constructor(disk: Disk, problems: FileProblem[]) {
    this.#disk = disk;
    this.#problems = problems;
  }

  isUnused(): boolean {
    return !this.#disk.has(PLAYED_ORDER.name);
  }

  /** It is unfinished if it is still the game in progress. */
  firstOn(contest: Contest): Match | undefined {
    const key = keyOf(contest);
    const game = this.#latest?.key === key ? this.#latest.game : this.#load(key);
    return game && writeContest(game) === writeContest(contest) ? game : undefined;
  }

  /** Keeps a game as it starts and as it ends, unless an earlier one on its board is over. Gives whichever is kept. */
  keep(match: Match): Match {
    const earlier = this.firstOn(match);
    if (earlier && (!seatUp(earlier) || seatUp(match))) return earlier;
    const key = keyOf(match);
    if (this.#disk.save(playedGame(key), match)) this.#latest = { key, game: match };
    if (!earlier) this.#putLast(key);
    return match;
  }

  #load(key: string): Match | undefined {
    const { value, problem } = this.#disk.load(playedGame(key));
    if (problem) this.#problems.push(problem);
    return value;
  }

  #putLast(key: string): void {
    if (!this.#order) {
      this.#order = this.#disk.keep(PLAYED_ORDER, []);
      if (this.#order.problem) this.#problems.push(this.#order.problem);
    }
    const order = [...this.#order.value.filter((other) => other !== key), key];
    for (const old of order.slice(0, -GAMES_KEPT)) this.#disk.remove(playedGame(old).name);
    this.#order.set(order.slice(-GAMES_KEPT));
  }
}
