// The line that is typed at the foot of the screen: a line of the program, a direct command or an answer to INPUT.
// It is checked when it is entered, and stays there, marked, until it is right.

import type { Key } from '../../../emulator/index.ts';
import { type Codes, char } from '../codes.ts';
import { fail } from '../report.ts';
import { LAST_LINE, spellOut, storedLine, withoutHiddenNumbers } from '../syntax/lines.ts';
import { isDigit, type SyntaxFault } from '../syntax/scanner.ts';
import { check, LineParser } from '../syntax/statements.ts';
import { ESCAPED, namesIn, type Tokenised, Tokeniser } from '../syntax/tokenise.ts';
import { type Core, type Edit, MARKED, type System } from './core.ts';
import { numberOf, pageOf } from './listing.ts';
import { COLUMNS } from './paper.ts';
import { DIRECT, type Entry, emptyEntry } from './state.ts';

const LONGEST_ENTRY = 4000;
/** A longer line shows only the part around its cursor. */
const MOST_ROWS = 18;

export class Prompt {
  readonly #core: Core;
  readonly #system: System;
  readonly #tokeniser: Tokeniser;

  constructor(core: Core, system: System) {
    this.#core = core;
    this.#system = system;
    this.#tokeniser = new Tokeniser(core.dialect);
  }

  /** Starts an empty line. A string is typed between quotes. */
  ask(wants: Entry['wants']): void {
    const { state, dialect } = this.#core;
    state.status = wants === 'command' ? 'prompt' : 'input';
    state.entry =
      wants === 'string' ? { ...emptyEntry(wants), text: dialect.encode('""'), cursor: 1 } : emptyEntry(wants);
    this.#system.console.beforeEntry?.();
    this.#show();
  }

  press(key: Key): void {
    const { state } = this.#core;
    if (state.status === 'stopped') this.ask('command');
    const edit = this.#system.editOf(key, state.entry);
    state.entry.faultAt = undefined;
    if (edit) this.#apply(edit);
    if (state.status === 'prompt' || state.status === 'input') this.#show();
  }

  #apply(edit: Edit): void {
    const { entry } = this.#core.state;
    const { text, cursor } = entry;
    if (typeof edit === 'object') {
      if (text.length >= LONGEST_ENTRY) return;
      entry.text = text.slice(0, cursor) + edit.insert + text.slice(cursor);
      entry.cursor += edit.insert.length;
    } else if (edit === 'enter') this.#enter();
    // Few keyboards can send the machines' own EDIT key, so moving right on an empty line does the same.
    else if (edit === 'edit' || (edit === 'right' && text === '')) this.#editMarkedLine();
    else if (edit === 'right') entry.cursor = Math.min(text.length, cursor + 1);
    else if (edit === 'up' || edit === 'down') this.#moveMark(edit);
    else if (cursor > 0) {
      entry.cursor--;
      if (edit === 'rubout') entry.text = text.slice(0, cursor - 1) + text.slice(cursor);
    }
  }

  #show(): void {
    const { dialect, state } = this.#core;
    const { text, cursor, faultAt } = state.entry;
    const mark = (letter: string): Codes => char(MARKED + dialect.encode(letter).charCodeAt(0));
    const marks = [
      { at: cursor, code: mark(this.#system.cursorOf(state.entry)) },
      ...(faultAt === undefined ? [] : [{ at: faultAt, code: mark(this.#system.faultMark) }]),
    ];
    const marked = marks
      .sort((a, b) => a.at - b.at)
      .reduceRight((line, { at, code }) => line.slice(0, at) + code + line.slice(at), text);
    const shown = dialect.printable(spellOut(dialect, marked));
    const rowsOver = Math.floor(shown.indexOf(mark(this.#system.cursorOf(state.entry))) / COLUMNS) + 1 - MOST_ROWS;
    this.#system.console.showEntry(shown.slice(Math.max(0, rowsOver) * COLUMNS).slice(0, MOST_ROWS * COLUMNS));
  }

  #showListing(): void {
    this.#system.console.showListing(pageOf(this.#core));
    this.#system.console.beforeEntry?.();
  }

  #moveMark(way: 'up' | 'down'): void {
    const { program, memory, dialect, state } = this.#core;
    if (state.entry.wants === 'line' && way === 'down') fail(this.#system.inputStopReport);
    if (state.entry.wants !== 'command') return;
    const marked = memory.word(dialect.layout.markedLine);
    const line = program.lines[way === 'up' ? program.indexFrom(marked) - 1 : program.indexFrom(marked + 1)];
    if (line) memory.setWord(dialect.layout.markedLine, line.number);
    this.#showListing();
  }

  #editMarkedLine(): void {
    const { program, memory, dialect, state } = this.#core;
    const line = program.lines[program.indexFrom(memory.word(dialect.layout.markedLine))] ?? program.lines.at(-1);
    state.entry = emptyEntry(state.entry.wants);
    if (!line || state.entry.wants !== 'command') return;
    const number = numberOf(this.#core, line);
    state.entry.text = number + withoutHiddenNumbers(dialect, program.textOf(line));
    state.entry.cursor = number.length;
  }

  /** Tokenises the entry from an offset on. Undefined if it is faulty, which it marks. */
  #accept(from: number, faultOf: (codes: Codes) => SyntaxFault | undefined): Codes | undefined {
    const { dialect, keyboard, state } = this.#core;
    const codes = state.entry.text.slice(from);
    const symbolOf = (each: string): string =>
      dialect.tokenAt[each.charCodeAt(0)] ? '' : (dialect.symbols[each.charCodeAt(0)] ?? '');
    const typed = Array.from(codes, (each) => (symbolOf(each).length === 1 ? symbolOf(each) : ESCAPED)).join('');
    // On the raw keyboard every keyword has come from a key, and letters are only ever letters.
    const line: Tokenised = keyboard.isRaw
      ? { codes, origins: Array.from(codes, (_, at) => [at, at + 1] as const) }
      : this.#tokeniser.best({ codes, typed }, faultOf, namesIn(typed));
    const fault = line.codes === '' && state.entry.wants === 'command' ? undefined : faultOf(line.codes);
    if (!fault) return line.codes;
    state.entry.faultAt = from + (line.origins[fault.noticedAt]?.[0] ?? codes.length);
    return undefined;
  }

  #enter(): void {
    if (this.#core.state.entry.wants === 'command') this.#enterLine();
    else this.#enterAnswer();
  }

  #enterAnswer(): void {
    const { dialect, state } = this.#core;
    const { wants, text } = state.entry;
    const isStop = (codes: Codes): boolean => wants !== 'line' && new LineParser(dialect, codes).peek() === 'STOP';
    const faultOf = (codes: Codes): SyntaxFault | undefined => {
      const parser = new LineParser(dialect, codes);
      if (!isStop(codes)) parser.answer(wants === 'number' ? 'number' : 'string');
      return parser.fault;
    };
    const answer = wants === 'line' ? text : this.#accept(0, faultOf);
    if (answer === undefined) return;
    this.#system.console.endEntry(dialect.printable(spellOut(dialect, text)).slice(0, MOST_ROWS * COLUMNS));
    state.answer = answer;
    state.status = 'running';
    if (isStop(answer)) fail(this.#system.inputStopReport);
  }

  #enterLine(): void {
    const { dialect, state, program, memory, flow } = this.#core;
    const parser = new LineParser(dialect, state.entry.text);
    let digits = '';
    while (isDigit(parser.peek())) digits += parser.next();
    const number = Number(digits);
    if (digits !== '' && (number < 1 || number > LAST_LINE)) {
      state.entry.faultAt = parser.at;
      return;
    }
    const codes = this.#accept(parser.at, (line) => check(dialect, line).fault);
    if (codes === undefined) return;
    const { stored } = check(dialect, codes);
    this.#system.console.endEntry('');
    state.clocks = 0;
    if (digits === '' && stored !== '') {
      program.setCommand(stored);
      flow.moveTo(DIRECT);
      state.status = 'running';
      state.report = '';
      this.#system.console.beforeCommand();
      return;
    }
    if (digits !== '') {
      program.store(number, stored);
      state.typed.push(storedLine(dialect, number, stored));
      memory.setWord(dialect.layout.markedLine, number);
    }
    state.entry = emptyEntry();
    this.#showListing();
  }
}

/** Whether a keyword is due at the cursor: at the start, after the line number, or after THEN or a colon. */
export function isKeywordDue({ dialect }: Core, { wants, text, cursor }: Entry): boolean {
  let [isDue, isQuoted] = [wants === 'command', false];
  for (let at = 0; at < cursor && wants === 'command'; at++) {
    const symbol = dialect.symbols[text.charCodeAt(at)] ?? '';
    if (symbol === 'REM') return false;
    if (symbol === '"') isQuoted = !isQuoted;
    if (symbol === 'THEN' || (symbol === ':' && dialect.isExtended)) isDue = !isQuoted;
    else if (/[a-z"]/i.test(symbol)) isDue = false;
  }
  return isDue;
}
