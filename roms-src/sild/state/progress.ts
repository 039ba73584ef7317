// How far the player has got: the chosen level, the records and the present attempt at a deal.

import type { OpenChallenge, Program, SavedFile } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { REVISIONS } from '../revisions.ts';
import { type Deal, type DealId, LAST_DEAL, makeDeal } from '../rules/deals.ts';
import type { Level } from '../rules/levels.ts';
import { followLine, type Line, writeMoves } from '../rules/notation.ts';
import { isUntouched, type Move, type Position, statusOf } from '../rules/position.ts';
import { NO_RECORDS, placeOf, type Records, withBest, withTried } from '../rules/records.ts';
import { firstAttemptFile, GAME_FILE, RECORDS_FILE, type SavedGame, SETTINGS_FILE } from '../saves.ts';

export interface Attempt extends SavedGame {
  /** It is the player's own game. Otherwise it is kept in its challenge, and leaves their own game alone. */
  readonly isOwn: boolean;
  /** The moves so far, if they are known. A saved game has only its position. */
  readonly moves?: readonly Move[];
  /** The challenge that has this deal, if there is one. */
  readonly challenge?: OpenChallenge;
  /** The moves of the first attempt at this deal, once that has ended. */
  readonly result?: string;
}

export class Progress {
  /** The deal in progress, or else the one that has just ended. */
  attempt: Attempt | undefined;
  /** The place among the best scores that the attempt has earned, from 0. */
  place: number | undefined;
  readonly #zx: Spectrum;
  readonly #settings: SavedFile<{ level: Level }>;
  readonly #records: SavedFile<Records>;
  readonly #unfinished: SavedFile<SavedGame | undefined>;
  #dealt: (DealId & { readonly made: Deal }) | undefined;

  constructor(zx: Spectrum) {
    this.#zx = zx;
    this.#settings = zx.disk.keep(SETTINGS_FILE, { level: 'easy' }, { later: true });
    this.#records = zx.disk.keep(RECORDS_FILE, NO_RECORDS, { later: true });
    this.#unfinished = zx.disk.keep(GAME_FILE, undefined, { later: true });
  }

  get level(): Level {
    return this.#settings.value.level;
  }

  get records(): Records {
    return this.#records.value;
  }

  /** The player's own game in progress, once `restoreGame` has read it. */
  get unfinished(): SavedGame | undefined {
    return this.#unfinished.value;
  }

  /** The attempt, unless it has ended. */
  get underWay(): Attempt | undefined {
    return this.attempt && statusOf(this.attempt.position) === 'playing' ? this.attempt : undefined;
  }

  // If a bad file was dropped in, reading sets it aside, and these two then put back the one that it replaced.
  *restoreRecords(): Program {
    for (const file of [this.#settings, this.#records]) yield* this.#zx.report(file.read());
    if (this.records !== NO_RECORDS && !this.#zx.disk.has(RECORDS_FILE.name)) this.#records.set(this.records);
  }

  /** It is read apart from the records, so that the replay of a challenge does not carry it. */
  *restoreGame(): Program {
    yield* this.#zx.report(this.#unfinished.read());
    const { unfinished, attempt } = this;
    if (!unfinished) return;
    if (!this.#zx.disk.has(GAME_FILE.name)) this.#unfinished.set(unfinished);
    if (!attempt || attempt.isOwn) this.attempt = { ...unfinished, isOwn: true };
  }

  *restore(): Program {
    yield* this.restoreRecords();
    yield* this.restoreGame();
  }

  chooseLevel(level: Level): void {
    this.#settings.set({ level });
  }

  hasTried({ level, deal }: DealId): boolean {
    return this.records[level].tried.includes(deal);
  }

  /** A deal that has not been tried, while there is one. */
  freshDeal(level: Level): number {
    const tried = new Set(this.records[level].tried);
    let deal = 1 + this.#zx.random.int(LAST_DEAL);
    while (tried.has(deal) && tried.size < LAST_DEAL) deal = 1 + (deal % LAST_DEAL);
    return deal;
  }

  /** Making a deal takes a search, and the same one is wanted again to retry it or to show its solution. */
  dealOf({ level, deal }: DealId): Deal {
    if (this.#dealt?.level !== level || this.#dealt.deal !== deal)
      this.#dealt = { level, deal, made: makeDeal(level, deal) };
    return this.#dealt.made;
  }

  /** The first attempt at a deal, as far as it went, if its moves are still on the disk. */
  *firstAttempt(id: DealId): Program<Line | undefined> {
    const file = firstAttemptFile(this.records, id);
    const kept = file && (yield* this.#zx.restore(file));
    return kept?.deal === id.deal ? followLine(this.dealOf(id).start, kept.moves) : undefined;
  }

  /** Begins a game of the player's own, in place of any that they had. */
  begin(id: DealId): void {
    const game = { level: id.level, deal: id.deal, first: !this.hasTried(id), position: this.dealOf(id).start };
    this.attempt = { ...game, isOwn: true, moves: [] };
    this.#unfinished.set(game);
  }

  /** Takes note of a move, and of where it led. A deal counts as tried from its first. */
  reach(move: Move, position: Position): void {
    const before = this.attempt;
    if (!before) return;
    const { level, deal, first, isOwn, challenge } = before;
    if (first && isUntouched(before.position)) {
      this.#records.set(withTried(this.records, level, deal));
      if (challenge?.isPlayed === false) challenge.saveProgress('');
    }
    const moves = before.moves && [...before.moves, move];
    const isOver = statusOf(position) !== 'playing';
    this.attempt = { ...before, position, moves };
    if (first && moves) this.#keepFirstAttempt(before, moves);
    if (isOwn) this.#unfinished.set(isOver ? undefined : { level, deal, first, position });
    else if (moves) challenge?.saveProgress(writeMoves(moves));
    if (!isOver) return;
    this.endAttempt();
    this.place = first ? placeOf(this.records, level, position.score) : undefined;
    if (this.place !== undefined)
      this.#records.set(withBest(this.records, level, this.place, { score: position.score, deal }));
  }

  /** The attempt has been played out, or is given up. If it was the first, its moves are the player's result. */
  endAttempt(): void {
    const { attempt } = this;
    if (!attempt?.moves) return;
    const moves = writeMoves(attempt.moves);
    if (attempt.first) this.attempt = { ...attempt, result: moves };
    if (attempt.first || !attempt.isOwn) attempt.challenge?.finish(moves);
  }

  #keepFirstAttempt(id: DealId, moves: readonly Move[]): void {
    const file = REVISIONS.at(this.#zx.revision).challenges && firstAttemptFile(this.records, id);
    if (file) this.#zx.disk.save(file, { deal: id.deal, moves });
  }
}
