// The Spectrum divides its screen in two. The upper screen is the program's, and scrolls when it is full. The lower
// is two rows for INPUT and reports, and grows upwards when that is not enough. Each has its own print position.

import { fail, OUT_OF_SCREEN } from '../report.ts';
import type { Core } from '../run/core.ts';
import type { Memory } from '../run/memory.ts';
import { COLUMNS } from '../run/paper.ts';
import { type Bitmap, ROWS } from './bitmap.ts';
import { SYSTEM } from './dialect.ts';

const { S_POSN, SPOSNL, DF_SZ, SCR_CT, ATTR_P, BORDCR } = SYSTEM;

const LOWER_ROWS = 2;
const CLOCKS_TO_SCROLL = 170_000;

/** A print position, in the two system variables that hold it. The column is 32 after a full row. */
export class Position {
  readonly #memory: Memory;
  readonly #address: number;

  constructor(memory: Memory, address: number) {
    this.#memory = memory;
    this.#address = address;
  }

  get row(): number {
    return Math.max(0, ROWS - this.#memory.byte(this.#address + 1));
  }

  get column(): number {
    return Math.max(0, Math.min(COLUMNS, COLUMNS + 1 - this.#memory.byte(this.#address)));
  }

  moveTo(row: number, column: number): void {
    this.#memory.bytes[this.#address] = COLUMNS + 1 - column;
    this.#memory.bytes[this.#address + 1] = Math.max(0, ROWS - row);
  }
}

export class Windows {
  readonly upper: Position;
  /** Its rows count from the top of the lower screen. */
  readonly lower: Position;
  readonly #core: Core;
  readonly #memory: Memory;
  readonly #bitmap: Bitmap;

  constructor(core: Core, bitmap: Bitmap) {
    this.#core = core;
    this.#memory = core.memory;
    this.#bitmap = bitmap;
    this.upper = new Position(core.memory, S_POSN);
    this.lower = new Position(core.memory, SPOSNL);
  }

  /** The first row of the lower screen. */
  get divide(): number {
    return Math.max(1, ROWS - this.#memory.byte(DF_SZ));
  }

  clear(): void {
    this.#bitmap.clear(0, ROWS, this.#memory.byte(ATTR_P));
    this.upper.moveTo(0, 0);
    this.allowScrolls(0);
    this.clearLower();
  }

  clearLower(): void {
    this.#bitmap.clear(Math.min(this.divide, ROWS - LOWER_ROWS), ROWS - LOWER_ROWS, this.#memory.byte(ATTR_P));
    this.#bitmap.clear(ROWS - LOWER_ROWS, ROWS, this.#memory.byte(BORDCR));
    this.#memory.bytes[DF_SZ] = LOWER_ROWS;
    this.lower.moveTo(1, 0);
  }

  /** That many rows may scroll away before the machine asks. */
  allowScrolls(count: number): void {
    this.#memory.bytes[SCR_CT] = count + 1;
  }

  /** Makes sure that the upper position is on the screen. False if the player has to be asked "scroll?" first. */
  makeRoomAbove(): boolean {
    const { divide, upper } = this;
    if (upper.row < divide) return true;
    const left = (this.#memory.byte(SCR_CT) - 1) & 255;
    this.#memory.bytes[SCR_CT] = left;
    if (left === 0) return false;
    this.scroll(divide);
    upper.moveTo(divide - 1, upper.column);
    return true;
  }

  /** The lower screen grows over the upper, and pushes it up rather than cover the upper position. */
  makeRoomBelow(): void {
    const { upper, lower } = this;
    while (this.divide + lower.row >= ROWS) {
      const divide = this.divide - 1;
      if (divide < 1) fail(OUT_OF_SCREEN);
      const pushes = upper.row > divide;
      this.#bitmap.scroll(pushes ? 0 : divide, ROWS, this.#memory.byte(BORDCR));
      if (pushes) upper.moveTo(upper.row - 1, upper.column);
      this.#memory.bytes[DF_SZ] = ROWS - divide;
    }
  }

  /** Moves the rows above `end` up by one. */
  scroll(end: number): void {
    this.#core.state.clocks += CLOCKS_TO_SCROLL;
    this.#bitmap.scroll(0, end, this.#memory.byte(ATTR_P));
  }
}
