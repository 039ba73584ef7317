// What the Spectrum itself says in the lower screen: the line that is being typed, and reports.

import type { Codes } from '../codes.ts';
import { type Console, type Core, MARKED } from '../run/core.ts';
import { COLUMNS } from '../run/paper.ts';
import { SPACE, SPECTRUM } from './dialect.ts';
import type { SpectrumScreen } from './screen.ts';
import type { SpectrumState } from './state.ts';

const FLASH = 128;

const REPORTS: Readonly<Record<string, string>> = {
  0: 'OK',
  1: 'NEXT without FOR',
  2: 'Variable not found',
  3: 'Subscript wrong',
  4: 'Out of memory',
  5: 'Out of screen',
  6: 'Number too big',
  7: 'RETURN without GOSUB',
  9: 'STOP statement',
  A: 'Invalid argument',
  B: 'Integer out of range',
  C: 'Nonsense in BASIC',
  D: 'BREAK - CONT repeats',
  E: 'Out of DATA',
  F: 'Invalid file name',
  H: 'STOP in INPUT',
  I: 'FOR without NEXT',
  K: 'Invalid colour',
  L: 'BREAK into program',
  M: 'RAMTOP no good',
  O: 'Invalid stream',
  P: 'FN without DEF',
  Q: 'Parameter error',
  R: 'Tape loading error',
};

export class SpectrumConsole implements Console {
  readonly #core: Core;
  readonly #screen: SpectrumScreen;
  readonly #own: SpectrumState;

  constructor(core: Core, screen: SpectrumScreen, own: SpectrumState) {
    this.#core = core;
    this.#screen = screen;
    this.#own = own;
  }

  /** An answer is typed just after its INPUT's prompt. */
  beforeEntry(): void {
    const { windows } = this.#screen;
    if (this.#isCommand) windows.clearLower();
    this.#own.entry = { row: windows.lower.row, column: windows.lower.column, length: 0 };
  }

  showEntry(shown: Codes): void {
    const screen = this.#screen;
    const { lower } = screen.windows;
    const { entry } = this.#own;
    const isInColour = !this.#isCommand && this.#own.channel === 'lower';
    const colours = { ...(isInColour ? screen.inks.temporary : screen.inks.lower), flags: 0 };
    lower.moveTo(entry.row, entry.column);
    for (let at = 0; at < shown.length; at++) {
      const code = shown.charCodeAt(at);
      screen.putBelow(code & ~MARKED, code & MARKED ? { ...colours, attribute: colours.attribute | FLASH } : colours);
    }
    const { row, column } = lower;
    for (let at = shown.length; at < entry.length; at++) screen.putBelow(SPACE);
    lower.moveTo(row, column);
    entry.length = shown.length;
  }

  endEntry(shown: Codes): void {
    if (this.#isCommand) this.#screen.windows.clearLower();
    else this.showEntry(shown);
  }

  beforeCommand(): void {
    const { windows } = this.#screen;
    if (this.#own.isListed) windows.clear();
    this.#own.isListed = false;
    windows.allowScrolls(windows.upper.row);
  }

  showListing(rows: readonly Codes[]): void {
    const { windows, bitmap, inks } = this.#screen;
    windows.clear();
    for (const [row, codes] of rows.entries()) {
      for (let column = 0; column < codes.length; column++)
        bitmap.put(row, column, codes.charCodeAt(column), inks.permanent);
    }
    this.#own.isListed = true;
  }

  showReport(code: string, line: number, statement: number): string {
    const text = `${code} ${REPORTS[code]}, ${line}:${statement}`;
    this.showMessage([text]);
    return text;
  }

  showMessage(lines: readonly string[]): void {
    const { windows } = this.#screen;
    this.#own.control = [];
    this.#own.unprinted = '';
    windows.clearLower();
    if (lines.length > 1) windows.lower.moveTo(0, 0);
    const text = lines.map((line, at) => (at < lines.length - 1 ? line.padEnd(COLUMNS) : line)).join('');
    for (const each of SPECTRUM.encode(text)) this.#screen.putBelow(each.charCodeAt(0));
  }

  get #isCommand(): boolean {
    return this.#core.state.entry.wants === 'command';
  }
}
