// One player's dealings with Sild: the level, the records and the present attempt, each kept in step with the disk.

import type { Program } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { LAST_DEAL, makeDeal } from '../rules/deals.ts';
import type { Level } from '../rules/levels.ts';
import { PIECES, type Position, piecesLeft, statusOf } from '../rules/position.ts';
import { NO_RECORDS, placeOf, type Records, withBest, withTried } from '../rules/records.ts';
import { type Attempt, GAME_FILE, RECORDS_FILE, SETTINGS_FILE } from '../saves.ts';

export class Career {
  level: Level = 'easy';
  records: Records = NO_RECORDS;
  attempt: Attempt | undefined;
  /** The place among the best scores that the attempt has earned, from 0. */
  place: number | undefined;
  readonly #zx: Spectrum;

  constructor(zx: Spectrum) {
    this.#zx = zx;
  }

  get unfinished(): Attempt | undefined {
    return this.attempt && statusOf(this.attempt.position) === 'playing' ? this.attempt : undefined;
  }

  /** Whether a new deal would throw moves away. */
  get hasMoved(): boolean {
    return this.unfinished !== undefined && piecesLeft(this.unfinished.position) < PIECES;
  }

  *restore(): Program {
    this.level = (yield* this.#zx.restore(SETTINGS_FILE))?.level ?? this.level;
    this.records = (yield* this.#zx.restore(RECORDS_FILE)) ?? this.records;
    this.attempt = (yield* this.#zx.restore(GAME_FILE)) ?? this.attempt;
    // A bad file that was dropped in has been set aside, and what it replaced goes back.
    const { disk } = this.#zx;
    if (this.records !== NO_RECORDS && !disk.has(RECORDS_FILE.name)) disk.save(RECORDS_FILE, this.records);
    if (this.unfinished && !disk.has(GAME_FILE.name)) disk.save(GAME_FILE, this.unfinished);
  }

  chooseLevel(level: Level): void {
    this.level = level;
    this.#zx.disk.save(SETTINGS_FILE, { level });
  }

  /** A deal that has not been tried, while there is one. */
  freshDeal(level: Level): number {
    const tried = new Set(this.records[level].tried);
    let deal = 1 + this.#zx.random.int(LAST_DEAL);
    while (tried.has(deal) && tried.size < LAST_DEAL) deal = 1 + (deal % LAST_DEAL);
    return deal;
  }

  begin(level: Level, deal: number): void {
    const first = !this.records[level].tried.includes(deal);
    // With no deal in progress, this can only be a game that was dropped in and has not been read.
    if (!this.unfinished && this.#zx.disk.has(GAME_FILE.name)) this.#zx.disk.setAside(GAME_FILE.name);
    this.attempt = { level, deal, first, position: makeDeal(level, deal).start };
    this.place = undefined;
    this.#zx.disk.save(GAME_FILE, this.attempt);
  }

  /** Takes note of a move. A deal counts as tried from its first. */
  reach(position: Position): void {
    if (!this.attempt) return;
    const { level, deal, first } = this.attempt;
    if (first && !this.hasMoved) this.#keep(withTried(this.records, level, deal));
    this.attempt = { level, deal, first, position };
    if (this.unfinished) {
      this.#zx.disk.save(GAME_FILE, this.attempt);
      return;
    }
    this.#zx.disk.remove(GAME_FILE.name);
    this.place = first ? placeOf(this.records, level, position.score) : undefined;
    if (this.place !== undefined)
      this.#keep(withBest(this.records, level, this.place, { score: position.score, deal }));
  }

  #keep(records: Records): void {
    this.records = records;
    this.#zx.disk.save(RECORDS_FILE, records);
  }
}
