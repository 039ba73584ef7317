// PRINT, PLOT and the foot of the screen, on the ZX81.

import { type Codes, char } from '../codes.ts';
import { fail, OUT_OF_SCREEN, unsigned, whole } from '../report.ts';
import { type Command, type Console, type Core, MARKED, type Screen } from '../run/core.ts';
import { COLUMNS } from '../run/paper.ts';
import { isSpacedAfter, spellingOf } from '../syntax/lines.ts';
import { INVERSE, QUOTE, QUOTE_IMAGE, SPACE, SYSTEM, ZX81 } from './dialect.ts';
import { DisplayFile, ROWS } from './display-file.ts';

const ZONE = 16;
const FOOT_ROWS = 2;
const PLOT_WIDTH = 64;
const PLOT_HEIGHT = 44;
/** Codes 0 to 7 are the blocks whose bottom right is white. The other eight are their inverses. */
const BOTTOM_RIGHT = 8;
const INVERT_BLOCK = INVERSE | 15;

export class Zx81Screen implements Screen, Console {
  readonly file: DisplayFile;
  readonly #core: Core;

  readonly controls: Readonly<Record<string, Command>> = {
    AT: (row, column) => this.#at(unsigned(row, ROWS - 1), unsigned(column, COLUMNS - 1)),
    TAB: (column) => this.#tab(whole(column, 255) % COLUMNS),
    ',': () => {
      this.#put(SPACE);
      this.#tab(this.#column <= ZONE ? ZONE : 0);
    },
  };

  constructor(core: Core) {
    this.#core = core;
    this.file = new DisplayFile(core);
  }

  begin(keyword: string): void {
    this.#core.state.isOnPaper = keyword === 'LPRINT' || keyword === 'LLIST';
  }

  print(codes: Codes): void {
    const { state } = this.#core;
    for (let at = 0; at < codes.length; at++) {
      const code = codes.charCodeAt(at) === QUOTE_IMAGE ? QUOTE : codes.charCodeAt(at);
      if (ZX81.tokenAt[code]) for (const each of spellingOf(ZX81, code, state.isSpaced)) this.#put(each.charCodeAt(0));
      else this.#put(code & 64 ? ZX81.printable(char(code)).charCodeAt(0) : code);
      state.isSpaced = isSpacedAfter(ZX81, code, state.isSpaced);
    }
  }

  newLine(): void {
    const { state, paper } = this.#core;
    state.isSpaced = true;
    if (state.isOnPaper) paper.newLine();
    else {
      this.file.needRow();
      this.file.moveTo(this.file.row + 1, 0);
    }
  }

  clear(): void {
    this.file.clear();
  }

  /** Sets or clears a quarter of a cell. It is printed like any character, so it moves the print position. */
  plot(x: number, y: number, isBlack: boolean): void {
    const [across, up] = [unsigned(x, PLOT_WIDTH - 1), unsigned(y, PLOT_HEIGHT - 1)];
    const down = PLOT_HEIGHT - 1 - up;
    this.#core.memory.write(SYSTEM.COORDS, char(across, up));
    this.#at(down >> 1, across >> 1);
    const { code } = this.file;
    const old = (code & ~INVERSE) >= BOTTOM_RIGHT ? 0 : code & INVERSE ? code ^ INVERT_BLOCK : code;
    const quarter = 1 << (2 * (down & 1) + (across & 1));
    const quarters = isBlack ? old | quarter : old & ~quarter;
    this.#put(quarters & BOTTOM_RIGHT ? quarters ^ INVERT_BLOCK : quarters);
  }

  /** The line grows upwards, with a blank row above it, and wipes whatever was there. */
  showEntry(shown: Codes): void {
    const rows = Math.ceil(shown.length / COLUMNS);
    const codes = Array.from(shown, (each) => each.charCodeAt(0)).map((code) =>
      code & MARKED ? code - MARKED + INVERSE : code,
    );
    this.#clearFoot(rows + 1);
    for (let row = 0; row < rows; row++) {
      this.file.overwrite(ROWS - rows + row, char(...codes.slice(row * COLUMNS, (row + 1) * COLUMNS)));
    }
  }

  endEntry(): void {
    this.#clearFoot(FOOT_ROWS);
  }

  /** Every direct command clears the screen. */
  beforeCommand(): void {
    this.clear();
    this.#core.state.isSpaced = false;
    this.#core.state.clocks += ZX81.costs.keywords.get('CLS') ?? 0;
  }

  showListing(rows: readonly Codes[]): void {
    this.clear();
    for (const [row, codes] of rows.entries()) this.file.overwrite(row, codes);
  }

  showReport(code: string, line: number): string {
    const text = `${code}/${line}`;
    this.file.overwrite(ROWS - 1, ZX81.encode(text));
    return text;
  }

  showMessage(lines: readonly string[]): void {
    this.#clearFoot(FOOT_ROWS);
    for (const [at, line] of lines.entries()) this.file.overwrite(ROWS - lines.length + at, ZX81.encode(line));
  }

  #clearFoot(rows: number): void {
    const { memory } = this.#core;
    const used = Math.min(ROWS, Math.max(rows, memory.byte(SYSTEM.DF_SZ)));
    for (let row = ROWS - used; row < ROWS; row++) this.file.blank(row);
    memory.bytes[SYSTEM.DF_SZ] = rows;
  }

  get #column(): number {
    return this.#core.state.isOnPaper ? this.#core.paper.column : this.file.column;
  }

  #put(code: number): void {
    const { state, paper } = this.#core;
    state.clocks += ZX81.costs.characterPrinted;
    if (state.isOnPaper) paper.put(code);
    else this.file.put(code);
  }

  /** The printer heeds only the column, and can go back along its line. */
  #at(row: number, column: number): void {
    const { state, paper } = this.#core;
    if (state.isOnPaper) paper.moveTo(column);
    else if (row >= this.file.programRows) fail(OUT_OF_SCREEN);
    else this.file.moveTo(row, column);
  }

  /** It leaves what it passes over. */
  #tab(column: number): void {
    const { state, paper } = this.#core;
    const isPast = this.#column > column;
    if (state.isOnPaper) {
      if (isPast) paper.newLine();
      paper.moveTo(column);
    } else this.file.moveTo(Math.min(ROWS, this.file.row + (isPast ? 1 : 0)), column);
  }
}
