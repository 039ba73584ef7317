// How far the player has got with each puzzle: the attempt under way, the first attempt, and its challenge.
// There is one of each for a text, however the puzzle was reached.

import {
  ChallengeBook,
  type FileFormat,
  type FileProblem,
  type OpenChallenge,
  type SavedFile,
} from '../../../emulator/index.ts';
import type { Mac } from '../../../emulator/mac/index.ts';
import { type Puzzle, termsOf } from '../file/terms.ts';
import { type Flags, REVISIONS } from '../revisions.ts';
import { type Attempt, statusAt } from '../rules/attempt.ts';
import { CHALLENGE_RULES } from '../rules/challenge.ts';
import { outcomeOf, resultToSend } from '../rules/result.ts';
import {
  CHALLENGE_FOLDER,
  firstMovesFormat,
  gameFile,
  gameFormat,
  type Position,
  type Result,
  type Results,
  SCORES,
} from '../saves.ts';
import { PuzzleIndex } from './puzzle-index.ts';

export class Progress {
  /** Whether the last move reached the disk. */
  saved = true;
  /** The paths of files that turned out to be no puzzle when they were opened, so as not to suggest them again. */
  readonly refused = new Set<string>();
  readonly flags: Flags;
  readonly index: PuzzleIndex;
  readonly book: ChallengeBook;
  readonly #mac: Mac;
  readonly #problems: FileProblem[] = [];
  #scores: SavedFile<Results | undefined> | undefined;

  constructor(mac: Mac) {
    this.#mac = mac;
    this.flags = REVISIONS.at(mac.revision);
    this.index = new PuzzleIndex(mac, this.#problems);
    this.book = new ChallengeBook(mac, CHALLENGE_RULES, CHALLENGE_FOLDER);
  }

  /** The Finder may have moved the files since they were read. */
  refresh(): void {
    this.#scores = undefined;
    this.index.refresh();
  }

  /** The files that have been set aside since this was last called. */
  takeProblems(): FileProblem[] {
    return [...this.#problems.splice(0), ...this.book.takeProblems()];
  }

  resultOf(id: string): Result | undefined {
    this.#scores ??= this.#open(SCORES);
    return this.#scores.value?.[id];
  }

  /** Whether the player has had their first attempt, or knows the text because they wrote it. */
  isKnown(id: string): boolean {
    return this.resultOf(id) !== undefined || (this.flags.challenges && this.index.isAuthorOf(id));
  }

  isBegun(id: string): boolean {
    return this.#mac.disk.has(gameFile(id));
  }

  openPosition(puzzle: Puzzle): SavedFile<Position | undefined> {
    return this.#open(gameFormat(puzzle));
  }

  firstMovesAt(puzzle: Puzzle): string | undefined {
    return this.flags.challenges ? this.#open(firstMovesFormat(puzzle)).value : undefined;
  }

  /** The puzzle's challenge, if it has been sent or received. */
  challengeOf(puzzle: Puzzle): OpenChallenge | undefined {
    return this.flags.challenges && this.book.has(termsOf(puzzle)) ? this.makeChallenge(puzzle) : undefined;
  }

  makeChallenge(puzzle: Puzzle): OpenChallenge {
    const challenge = this.book.add(termsOf(puzzle));
    this.reconcile(puzzle, challenge);
    return challenge;
  }

  /** Makes a challenge and the scores agree on the first attempt, whichever of them knew of it. */
  reconcile(puzzle: Puzzle, challenge: OpenChallenge): void {
    const { moves } = challenge;
    if (!this.isKnown(puzzle.id)) {
      if (moves !== undefined) {
        const { score, blocksShut } = outcomeOf(puzzle.text, moves);
        this.#keepFirst(puzzle, score, blocksShut, moves);
      } else if (this.isBegun(puzzle.id)) markBegun(challenge);
    } else if (!challenge.isPlayed) {
      const first = this.firstMovesAt(puzzle);
      if (first === undefined) challenge.markKnown();
      else challenge.finish(resultToSend(puzzle.text, first));
    }
  }

  /** Closes an attempt, finished or not. Only the first at each puzzle is kept. */
  end(puzzle: Puzzle, attempt: Attempt, moves: string | undefined): void {
    this.#scores = this.#open(SCORES);
    this.#mac.disk.remove(gameFile(puzzle.id));
    this.index.unmark(puzzle.id);
    this.saved = this.isKnown(puzzle.id) || this.#keepFirst(puzzle, attempt.score, attempt.shut.length, moves);
  }

  #keepFirst(puzzle: Puzzle, score: number, blocksShut: number, moves: string | undefined): boolean {
    this.#scores ??= this.#open(SCORES);
    if (this.flags.challenges) this.#open(firstMovesFormat(puzzle)).set(moves);
    return this.#scores.set({
      ...this.#scores.value,
      [puzzle.id]: { score, status: statusAt(score, blocksShut) },
    });
  }

  #open<Value>(format: FileFormat<Value>): SavedFile<Value | undefined> {
    const file = this.#mac.disk.keep(format);
    if (file.problem) this.#problems.push(file.problem);
    return file;
  }
}

/** The position is in the puzzle's own file, so the challenge needs to know only that there is one. */
export function markBegun(challenge: OpenChallenge | undefined): void {
  if (challenge?.isPlayed === false && challenge.progress === undefined) challenge.saveProgress('begun');
}
