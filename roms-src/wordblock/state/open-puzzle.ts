// One puzzle on the screen: the attempt, what the player is pointing at, and the moves that change them.

import type { CurrentGame, OpenChallenge, Point, SavedFile, Share } from '../../../emulator/index.ts';
import type { Mac } from '../../../emulator/mac/index.ts';
import { rightSound, SOUNDS } from '../art/sounds.ts';
import { type Puzzle, shareOf, titleOf, withFile } from '../file/terms.ts';
import type { Flags } from '../revisions.ts';
import {
  type Attempt,
  begin,
  buy,
  guess,
  placeInSequence,
  STARTING_SCORE,
  type Status,
  statusOf,
} from '../rules/attempt.ts';
import { scoreOf } from '../rules/challenge.ts';
import { shutFrom } from '../rules/cursor.ts';
import { type Layout, layOut } from '../rules/layout.ts';
import type { Pointing, Position, Result } from '../saves.ts';
import { MoveLog } from './move-log.ts';
import { markBegun, type Progress } from './progress.ts';

export interface Move {
  readonly letter: string;
  /** Where it was guessed. A purchase has none. */
  readonly block?: number;
  readonly points: number;
  readonly opened: readonly number[];
  readonly frame: number;
}

export interface Drag {
  readonly letter: string;
  at: Point;
}

export class OpenPuzzle {
  readonly puzzle: Puzzle;
  readonly layout: Layout;
  /** How the first attempt went, if this is a later one. */
  readonly earlier: Result | undefined;
  /** The player has had their first attempt, or wrote the puzzle. */
  readonly isPractice: boolean;
  readonly flags: Flags;
  /** The puzzle's challenge, once it has been sent or received. */
  challenge: OpenChallenge | undefined;
  attempt: Attempt;
  cursor: number;
  selected: string | undefined;
  drag: Drag | undefined;
  lastMove: Move | undefined;
  /** What has just happened, until the player does something else. */
  news: Move | string | undefined;
  /** What the disk knows of the cursor and the selection, which are saved only with a move. */
  #kept: Pointing;
  /** The player's result, if the first attempt has ended and its moves are known. */
  #firstMoves: string | undefined;
  readonly #log: MoveLog;
  readonly #file: SavedFile<Position | undefined>;
  readonly #resumed: boolean;
  readonly #mac: Mac;
  readonly #progress: Progress;

  /** It goes on from where the puzzle was left, if it was. */
  constructor(mac: Mac, progress: Progress, puzzle: Puzzle, challenge: OpenChallenge | undefined) {
    const layout = layOut(puzzle.text);
    if (!layout) throw new Error('A puzzle that decodes always fits the screen');
    this.#file = progress.openPosition(puzzle);
    const saved = this.#file.value;
    const { cursor = 0, selected, moves, ...position } = saved ?? {};
    this.#resumed = saved !== undefined;
    this.#mac = mac;
    this.#progress = progress;
    this.puzzle = puzzle;
    this.layout = layout;
    this.earlier = progress.resultOf(puzzle.id);
    this.flags = progress.flags;
    this.isPractice = this.flags.challenges && progress.isKnown(puzzle.id);
    this.challenge = challenge;
    this.#firstMoves = this.earlier && progress.firstMovesAt(puzzle);
    this.#log = new MoveLog(puzzle.text, saved ? moves : '');
    this.attempt = { ...begin(puzzle.text), ...position };
    this.cursor = shutFrom(this.attempt, cursor);
    this.selected = selected;
    this.#kept = { cursor: this.cursor, selected };
    mac.disclose({ spoils: titleOf(puzzle) });
    mac.chapter(puzzle.name);
  }

  get status(): Status {
    return statusOf(this.attempt);
  }

  /** Whether a move has been made, now or on an earlier day. */
  get touched(): boolean {
    return this.lastMove !== undefined || this.#resumed;
  }

  get atRest(): boolean {
    return this.cursor === this.#kept.cursor && this.selected === this.#kept.selected;
  }

  get praised(): boolean {
    return this.status === 'solved' && this.attempt.score >= STARTING_SCORE;
  }

  get currentGame(): CurrentGame {
    const { score, shut } = this.attempt;
    const outcome = this.status === 'playing' ? undefined : scoreOf(score, shut.length).summary;
    const title = titleOf(this.puzzle) + (this.isPractice ? ' (practice)' : '');
    return { title, outcome, isOnDisk: this.#progress.saved, challenge: this.challenge?.id };
  }

  share(): Share {
    return withFile(this.challenge?.share() ?? shareOf(this.puzzle, this.#firstMoves), this.puzzle);
  }

  /** Closes the attempt. If it is not finished, it has been given up. */
  end(): void {
    const { puzzle, challenge } = this;
    const { moves } = this.#log;
    if (!this.earlier && !this.#progress.index.isAuthorOf(puzzle.id)) this.#firstMoves = moves;
    this.#progress.end(puzzle, this.attempt, moves);
    if (challenge) this.#progress.reconcile(puzzle, challenge);
  }

  select(letter: string | undefined): void {
    const gone = letter !== undefined && this.attempt.bought.includes(letter);
    this.selected = gone ? undefined : letter;
    this.news = undefined;
    if (gone) this.refuse(`You have bought ${letter} already.`);
  }

  point(block: number | undefined): void {
    if (block === undefined) return;
    this.cursor = block;
    this.news = undefined;
  }

  refuse(reason: string): void {
    this.news = reason;
    this.#mac.beep();
  }

  buy(letter: string): void {
    this.selected = undefined;
    this.#move(buy(this.attempt, letter), letter);
  }

  guess(letter: string, block: number): void {
    this.cursor = block;
    const { carefulGuesses } = this.flags;
    if (carefulGuesses) this.selected = undefined;
    if (carefulGuesses && this.#log.hasMissed(letter, block))
      this.refuse(`You have tried ${letter} there. Nothing lost.`);
    else this.#move(guess(this.attempt, letter, block), letter, block);
  }

  #move(after: Attempt, letter: string, block?: number): void {
    const mac = this.#mac;
    const before = this.attempt;
    const aimedAt = block === undefined ? before.shut : [block];
    const opened = aimedAt.filter((at) => !after.shut.includes(at));
    this.lastMove = { letter, block, opened, points: after.score - before.score, frame: mac.frame };
    this.news = this.lastMove;
    const kind = block === undefined ? 'buy' : opened.length > 0 ? 'right' : 'wrong';
    if (after !== before) this.#log.add(before, { kind, letter, block });
    this.attempt = after;
    this.cursor = shutFrom(after, this.cursor);

    if (this.status === 'playing') {
      this.#kept = { cursor: this.cursor, selected: this.selected };
      const { shut, bought, score, sequence } = after;
      const moves = this.flags.challenges ? this.#log.moves : undefined;
      this.#progress.saved = this.#file.set({ shut, bought, score, sequence, ...this.#kept, moves });
      markBegun(this.challenge);
      if (block === undefined) mac.play(SOUNDS.bought);
      else mac.play(opened.length > 0 ? rightSound(placeInSequence(before, block)) : SOUNDS.wrong);
    } else {
      this.end();
      mac.play(SOUNDS[this.praised ? 'praised' : this.status]);
      mac.chapter(`${this.puzzle.name} ${this.status}`);
    }
  }
}
