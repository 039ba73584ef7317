// How far the player has got: the chosen level, the records and the present attempt at a deal.

import type { Program, SavedFile } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { LAST_DEAL, makeDeal } from '../rules/deals.ts';
import type { Level } from '../rules/levels.ts';
import { PIECES, type Position, piecesLeft, statusOf } from '../rules/position.ts';
import { NO_RECORDS, placeOf, type Records, withBest, withTried } from '../rules/records.ts';
import { type Attempt, GAME_FILE, RECORDS_FILE, SETTINGS_FILE } from '../saves.ts';

export class Progress {
  /** The deal in progress, or else the one that has just ended. */
  attempt: Attempt | undefined;
  /** The place among the best scores that the attempt has earned, from 0. */
  place: number | undefined;
  readonly #zx: Spectrum;
  readonly #settings: SavedFile<{ level: Level }>;
  readonly #records: SavedFile<Records>;
  readonly #unfinished: SavedFile<Attempt | undefined>;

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

  get unfinished(): Attempt | undefined {
    return this.#unfinished.value;
  }

  /** Whether a new deal would throw moves away. */
  get hasMoved(): boolean {
    return this.unfinished !== undefined && piecesLeft(this.unfinished.position) < PIECES;
  }

  *restore(): Program {
    for (const file of [this.#settings, this.#records, this.#unfinished]) yield* this.#zx.report(file.read());
    this.attempt = this.unfinished ?? this.attempt;
    // If a bad file was dropped in, it has now been set aside, and the one that it replaced goes back.
    const { disk } = this.#zx;
    if (this.records !== NO_RECORDS && !disk.has(RECORDS_FILE.name)) this.#records.set(this.records);
    if (this.unfinished && !disk.has(GAME_FILE.name)) this.#unfinished.set(this.unfinished);
  }

  chooseLevel(level: Level): void {
    this.#settings.set({ level });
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
    this.attempt = { level, deal, first, position: makeDeal(level, deal).start };
    this.place = undefined;
    this.#unfinished.set(this.attempt);
  }

  /** Takes note of a move. A deal counts as tried from its first. */
  reach(position: Position): void {
    if (!this.attempt) return;
    const { level, deal, first } = this.attempt;
    if (first && !this.hasMoved) this.#records.set(withTried(this.records, level, deal));
    this.attempt = { level, deal, first, position };
    const isOver = statusOf(position) !== 'playing';
    this.#unfinished.set(isOver ? undefined : this.attempt);
    if (!isOver) return;
    this.place = first ? placeOf(this.records, level, position.score) : undefined;
    if (this.place !== undefined)
      this.#records.set(withBest(this.records, level, this.place, { score: position.score, deal }));
  }
}
