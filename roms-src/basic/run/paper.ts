// The ZX Printer. What LPRINT, LLIST and COPY print goes into a text file on the disk.

import { type Disk, decodeAs } from '../../../emulator/index.ts';
import { char } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import type { State } from './state.ts';

export const PAPER_FILE = 'printer.txt';
export const COLUMNS = 32;
/** About what a real roll held. It also keeps an endless LPRINT from filling the disk. */
const LINES_ON_A_ROLL = 5000;

export class Paper {
  readonly #dialect: Dialect;
  readonly #state: State;
  readonly #disk: Disk;

  constructor(dialect: Dialect, state: State, disk: Disk) {
    this.#dialect = dialect;
    this.#state = state;
    this.#disk = disk;
  }

  get column(): number {
    return this.#state.paper.column;
  }

  put(code: number): void {
    if (this.column >= COLUMNS) this.newLine();
    const { paper } = this.#state;
    const line = paper.line.padEnd(paper.column, this.#dialect.encode(' '));
    paper.line = line.slice(0, paper.column) + char(code) + line.slice(++paper.column);
  }

  moveTo(column: number): void {
    this.#state.paper.column = column;
  }

  newLine(): void {
    const { paper } = this.#state;
    this.print([Array.from(paper.line, (each) => this.#dialect.plainTextOf(each.charCodeAt(0))).join('')]);
    paper.line = '';
    paper.column = 0;
  }

  /** The machines print an unfinished line when the program stops. */
  finish(): void {
    if (this.#state.paper.line !== '') this.newLine();
  }

  print(lines: readonly string[]): void {
    const { paper } = this.#state;
    if (!this.#disk.has(PAPER_FILE)) paper.used = 0;
    if ((paper.used ?? 0) >= LINES_ON_A_ROLL) return;
    const roll = decodeAs(this.#disk.read(PAPER_FILE) ?? new Uint8Array(), 'utf-8');
    if (roll === undefined) this.#disk.setAside(PAPER_FILE);
    const before = paper.used ?? (roll ?? '').split('\n').length - 1;
    paper.used = before + lines.length;
    if (before >= LINES_ON_A_ROLL) return;
    const last = paper.used >= LINES_ON_A_ROLL ? [`(Out of paper. Remove ${PAPER_FILE} for a new roll.)`] : [];
    this.#disk.write(PAPER_FILE, (roll ?? '') + [...lines, ...last].map((line) => `${line.trimEnd()}\n`).join(''));
  }
}
