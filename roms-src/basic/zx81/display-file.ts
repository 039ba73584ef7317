// The ZX81's screen is text in memory, between the program and the variables: a newline, and then 24 rows that each
// end in one. A row may be short. Printing pads it as needed, which moves everything above.

import { type Codes, char } from '../codes.ts';
import { fail, OUT_OF_SCREEN } from '../report.ts';
import type { Core } from '../run/core.ts';
import type { Memory } from '../run/memory.ts';
import { COLUMNS } from '../run/paper.ts';
import { NEWLINE, SYSTEM } from './dialect.ts';

const { D_FILE, DF_CC, DF_SZ, VARS, S_POSN, RAMTOP } = SYSTEM;

export const ROWS = 24;
const FULL_SIZE = 1 + ROWS * (COLUMNS + 1);
const FULL_SCREEN = char(NEWLINE) + `${'\0'.repeat(COLUMNS)}${char(NEWLINE)}`.repeat(ROWS);
/** With RAMTOP under this, the machine saves memory by leaving rows empty. */
const ROOMY = 19_712;
/** The machine finds a row by reading back from the end of the screen. */
const CLOCKS_TO_PASS_A_BYTE = 26;

export class DisplayFile {
  readonly #core: Core;
  readonly #memory: Memory;

  constructor(core: Core) {
    this.#core = core;
    this.#memory = core.memory;
  }

  get row(): number {
    return ROWS - this.#memory.byte(S_POSN + 1);
  }

  /** 32 after a full row: the move to the next is made only when it has to be. */
  get column(): number {
    return COLUMNS + 1 - this.#memory.byte(S_POSN);
  }

  /** The rows that the program may print on. It can have the last two as well, by POKE 16418,0. */
  get programRows(): number {
    return ROWS - this.#memory.byte(DF_SZ);
  }

  /** The code at the print position. */
  get code(): number {
    return this.#memory.byte(this.#memory.word(DF_CC));
  }

  /** The code in each of the 768 cells. */
  cells(): Uint8Array {
    const cells = new Uint8Array(ROWS * COLUMNS);
    for (let row = 0, start = this.#memory.word(D_FILE) + 1; row < ROWS; row++) {
      const end = this.#endOfRow(start);
      cells.set(this.#memory.bytes.subarray(start, end), row * COLUMNS);
      start = end + 1;
    }
    return cells;
  }

  clear(): void {
    const memory = this.#memory;
    const start = memory.word(D_FILE);
    const screen = memory.word(RAMTOP) < ROOMY ? char(NEWLINE).repeat(ROWS + 1) : FULL_SCREEN;
    memory.replace('display', start, memory.word(VARS) - start, screen);
    this.#setPosition(0, 0, start + 1);
  }

  moveTo(row: number, column: number): void {
    const memory = this.#memory;
    const start = this.#startOfRow(row);
    const end = this.#endOfRow(start);
    this.#core.state.clocks += Math.max(0, memory.word(VARS) - start) * CLOCKS_TO_PASS_A_BYTE;
    if (row < ROWS && end < start + column) memory.replace('display', end, 0, '\0'.repeat(start + column - end));
    this.#setPosition(row, column, start + column);
  }

  /** Report 5 if the print position has run off the program's rows. */
  needRow(): void {
    if (this.row >= this.programRows) fail(OUT_OF_SCREEN);
  }

  put(code: number): void {
    const memory = this.#memory;
    this.needRow();
    if (this.column >= COLUMNS) {
      this.moveTo(this.row + 1, 0);
      this.needRow();
    }
    const address = memory.word(DF_CC);
    if (memory.bytes[address] === NEWLINE) memory.replace('display', address, 0, char(code));
    // A program may point DF_CC anywhere, even at itself.
    else this.#core.poke(address, code);
    memory.setWord(DF_CC, address + 1);
    memory.bytes[S_POSN] = memory.byte(S_POSN) - 1;
  }

  /** Drops the top row, and adds an empty one at the foot of the program's rows. */
  scroll(): void {
    const last = Math.max(0, this.programRows - 1);
    const top = this.#startOfRow(0);
    this.#memory.replace('display', this.#endOfRow(this.#startOfRow(last)), 0, char(NEWLINE));
    this.#memory.replace('display', top, this.#endOfRow(top) + 1 - top, '');
    this.moveTo(last, 0);
  }

  /** Writes over the start of a row, for the machine's own messages. It works even when memory is full. */
  overwrite(row: number, codes: Codes): void {
    const { stack } = this.#core.state;
    const { pointer } = stack;
    const start = this.#startOfRow(row);
    stack.pointer = 0x1_0000;
    this.#memory.replace('display', start, Math.min(codes.length, this.#endOfRow(start) - start), codes);
    stack.pointer = pointer;
    this.#memory.setWord(DF_CC, this.#startOfRow(this.row) + this.column);
  }

  blank(row: number): void {
    const start = this.#startOfRow(row);
    this.#memory.bytes.fill(0, start, this.#endOfRow(start));
  }

  #setPosition(row: number, column: number, address: number): void {
    this.#memory.bytes[S_POSN] = COLUMNS + 1 - column;
    this.#memory.bytes[S_POSN + 1] = ROWS - row;
    this.#memory.setWord(DF_CC, address);
  }

  #startOfRow(row: number): number {
    let start = this.#memory.word(D_FILE) + 1;
    if (this.#memory.word(VARS) - start === FULL_SIZE - 1) return start + row * (COLUMNS + 1);
    for (let passed = 0; passed < row; passed++) start = this.#endOfRow(start) + 1;
    return start;
  }

  /** The address of its newline. A row is never taken for longer than 32, even if a POKE has spoiled that. */
  #endOfRow(start: number): number {
    const { bytes } = this.#memory;
    let end = start;
    while (end < start + COLUMNS && bytes[end] !== NEWLINE) end++;
    return end;
  }
}
