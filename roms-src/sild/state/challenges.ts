// The player's challenges, and how they square with the deals that the player has played on their own. A deal has
// one first attempt, whichever way it was begun.

import {
  ChallengeBook,
  type ChallengeCard,
  type OpenChallenge,
  type Program,
  type Share,
} from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { CHALLENGE_RULES, dealIn, termsOf } from '../rules/challenge.ts';
import { type DealId, dealName } from '../rules/deals.ts';
import { followLine, type Line, writeMoves } from '../rules/notation.ts';
import { isUntouched, type Position, statusOf } from '../rules/position.ts';
import { BOOKMARK_FILE, type SavedGame } from '../saves.ts';
import type { Attempt, Progress } from './progress.ts';

export function shareOf(attempt: Attempt): Share {
  const challenge = { terms: termsOf(attempt), results: [], moves: attempt.result };
  return attempt.challenge?.share() ?? { label: dealName(attempt), options: {}, challenge };
}

/** Whether a game is a first attempt at the deal, and has begun. */
function isFirstAttemptAt({ level, deal }: DealId, game: SavedGame | undefined): boolean {
  return game?.first === true && game.level === level && game.deal === deal && !isUntouched(game.position);
}

function isSamePosition(a: Position, b: Position): boolean {
  const essence = ({ columns, box, supply, score }: Position): string =>
    [...columns, ...box.map((piece) => piece && piece.shape + piece.colour), supply.length, score].join();
  return essence(a) === essence(b);
}

export class Challenges {
  readonly #zx: Spectrum;
  readonly #progress: Progress;
  readonly #book: ChallengeBook;

  constructor(zx: Spectrum, progress: Progress) {
    this.#zx = zx;
    this.#progress = progress;
    this.#book = new ChallengeBook(zx, CHALLENGE_RULES);
  }

  /** The challenge that the machine was switched on for. */
  receive(): Program<OpenChallenge | undefined> {
    return this.#settle(this.#book.receive());
  }

  /** The challenge that the player was in the middle of when the machine was last on. */
  *bookmarked(): Program<OpenChallenge | undefined> {
    const bookmark = yield* this.#zx.restore(BOOKMARK_FILE);
    return bookmark && (yield* this.open(bookmark.id));
  }

  /** Has the next power-on come back to this challenge, or to none. */
  bookmark(challenge: OpenChallenge | undefined): void {
    if (challenge) this.#zx.disk.save(BOOKMARK_FILE, { id: challenge.id });
    else this.#zx.disk.remove(BOOKMARK_FILE.name);
  }

  list(): ChallengeCard[] {
    return this.#book.list();
  }

  open(id: string): Program<OpenChallenge | undefined> {
    return this.#settle(this.#book.open(id));
  }

  remove(id: string): void {
    this.#book.remove(id);
    const { attempt } = this.#progress;
    if (attempt?.challenge?.id === id) this.#progress.attempt = { ...attempt, challenge: undefined };
  }

  /** Makes the present deal a challenge, if it is not one yet, so that it is in the list when the link comes back. */
  *adopt(): Program {
    const { attempt } = this.#progress;
    if (!attempt || attempt.challenge) return;
    const challenge = yield* this.#settle(this.#book.add(termsOf(attempt)));
    this.#progress.attempt = { ...attempt, challenge };
  }

  /** Sets up an attempt at a challenge: the one that is under way, if there is one, or else a new one. */
  *takeUp(challenge: OpenChallenge): Program {
    const id = dealIn(challenge.terms);
    const progress = this.#progress;
    const line = this.#lineOf(challenge);
    // The deal was sent in mid-game, or has come from a friend by chance. That game goes on as the attempt.
    if (!challenge.isPlayed && !line?.moves.length && progress.hasTried(id)) return yield* this.leave();
    const { moves, position } = line ?? { moves: [], position: progress.dealOf(id).start };
    progress.attempt = { ...id, first: !challenge.isPlayed, position, moves, isOwn: false, challenge };
    challenge.saveProgress(writeMoves(moves));
    this.bookmark(challenge);
  }

  /** Goes back to the player's own game, if they have one. An attempt at a challenge stays on the disk. */
  *leave(): Program {
    this.bookmark(undefined);
    if (this.#progress.attempt?.isOwn) return;
    this.#progress.attempt = undefined;
    yield* this.#progress.restoreGame();
  }

  /** Finds out what else the disk knows of the player's own deal, as it comes onto the table. */
  *recall(attempt: Attempt): Program<Attempt> {
    if (!attempt.isOwn) return attempt;
    const progress = this.#progress;
    const terms = termsOf(attempt);
    const challenge = this.#book.has(terms) ? yield* this.#settle(this.#book.add(terms)) : undefined;
    const line = yield* progress.firstAttempt(attempt);
    const isNew = isUntouched(attempt.position);
    // A deal that had not been touched may have been played as a challenge since.
    const first = attempt.first && !(isNew && (progress.hasTried(attempt) || challenge?.isPlayed));
    const kept = first && line && isSamePosition(line.position, attempt.position) ? line.moves : undefined;
    const result = line && !first ? writeMoves(line.moves) : undefined;
    progress.attempt = { ...attempt, first, challenge, result, moves: isNew ? [] : kept };
    return progress.attempt;
  }

  /** The attempt that the challenge has kept, if it is sound and can go on. */
  #lineOf({ terms, progress }: OpenChallenge): Line | undefined {
    const line = progress === undefined ? undefined : followLine(this.#progress.dealOf(dealIn(terms)).start, progress);
    return line && statusOf(line.position) === 'playing' ? line : undefined;
  }

  /** Brings a challenge up to date with what the player has done with its deal elsewhere. */
  *#settle(challenge: OpenChallenge | undefined): Program<OpenChallenge | undefined> {
    for (const problem of this.#book.takeProblems()) yield* this.#zx.report(problem);
    if (!challenge || challenge.isPlayed || this.#lineOf(challenge)?.moves.length) return challenge;
    const id = dealIn(challenge.terms);
    const progress = this.#progress;
    if (!progress.hasTried(id)) return challenge;
    const line = yield* progress.firstAttempt(id);
    const mayGoOn = line !== undefined && statusOf(line.position) === 'playing';
    if (mayGoOn && !progress.unfinished) yield* progress.restoreGame();
    // The moves of the player's own game stay where they are, and the challenge is only marked as begun.
    if (mayGoOn && isFirstAttemptAt(id, progress.unfinished)) challenge.saveProgress('');
    else if (line) challenge.finish(writeMoves(line.moves));
    else challenge.markKnown();
    return challenge;
  }
}
