// The program in memory, as lines. A line is parsed and compiled when it is first needed, and that work is kept
// until the memory under it changes, so a program may POKE itself.

import type { Codes } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { HEADER_SIZE, linesIn, type StoredLine, storedLine, textOf } from '../syntax/lines.ts';
import { LineParser } from '../syntax/statements.ts';
import type { Definition, Name, Statement } from '../syntax/tree.ts';
import type { Memory } from './memory.ts';
import { DIRECT, DIRECT_NUMBER, type State } from './state.ts';

/** The smallest piece of work. A program can wait, or be stopped, between any two steps. */
export interface Step {
  /** The clocks that it always takes. It adds the rest as it runs. */
  readonly cost: number;
  run(): void;
}

export interface Line extends StoredLine {
  statements: readonly Statement[] | undefined;
  /** The steps of each statement. */
  steps: readonly (readonly Step[])[] | undefined;
}

export class ProgramLines {
  readonly #dialect: Dialect;
  readonly #memory: Memory;
  readonly #state: State;
  #lines: Line[] | undefined;
  #direct: Line | undefined;
  readonly #indexes = new Map<number, number>();
  readonly #definitions = new Map<string, Definition>();

  constructor(dialect: Dialect, memory: Memory, state: State) {
    this.#dialect = dialect;
    this.#memory = memory;
    this.#state = state;
  }

  get end(): number {
    return this.#memory.word(this.#dialect.layout.programEnd);
  }

  get bytes(): Uint8Array {
    return this.#memory.bytes.slice(this.#dialect.layout.program, this.end);
  }

  get lines(): readonly Line[] {
    this.#lines ??= linesIn(this.#memory.bytes, this.#dialect.layout.program, this.end).map(undecoded);
    return this.#lines;
  }

  at(index: number): Line | undefined {
    if (index !== DIRECT) return this.lines[index];
    this.#direct ??= undecoded({ number: DIRECT_NUMBER, start: 0, end: this.#state.command.length + HEADER_SIZE });
    return this.#direct;
  }

  /** The index of the first line with that number or a higher one. Past the last line, it is their count. */
  indexFrom(number: number): number {
    let index = this.#indexes.get(number);
    if (index === undefined) {
      index = this.lines.findIndex((line) => line.number >= number);
      if (index < 0) index = this.lines.length;
      this.#indexes.set(number, index);
    }
    return index;
  }

  textOf(line: Line): Codes {
    return line === this.#direct ? this.#state.command : textOf(this.#memory.bytes, line);
  }

  statementsOf(line: Line): readonly Statement[] {
    line.statements ??= new LineParser(this.#dialect, this.textOf(line), true).statements();
    return line.statements;
  }

  /** The first DEF FN of that name, wherever it is. */
  definitionOf({ name, type }: Name): Definition | undefined {
    const known = this.#definitions.get(name + type);
    if (known) return known;
    for (const line of this.lines) {
      for (const statement of this.statementsOf(line)) {
        if (statement.kind !== 'def' || statement.name !== name || statement.type !== type) continue;
        this.#definitions.set(name + type, statement);
        return statement;
      }
    }
    return undefined;
  }

  /** Adds a line or replaces it. With no text, it deletes the line. */
  store(number: number, text: Codes): void {
    const next = this.lines[this.indexFrom(number)];
    const length = next?.number === number ? next.end - next.start : 0;
    const codes = text === '' ? '' : storedLine(this.#dialect, number, text);
    this.#memory.replace('program', next?.start ?? this.end, length, codes);
    this.forget();
  }

  setCommand(text: Codes): void {
    this.#state.command = text;
    this.#direct = undefined;
  }

  /** Programs keep data in their REMs, so a POKE within a line costs only that line's decoding. */
  poked(address: number): void {
    const line = this.#lines?.find(({ end }) => address < end);
    if (line && address >= line.start + HEADER_SIZE) {
      line.statements = undefined;
      line.steps = undefined;
      this.#definitions.clear();
    } else this.forget();
  }

  forget(): void {
    for (const line of this.#lines ?? []) line.steps = undefined;
    this.#lines = undefined;
    this.#direct = undefined;
    this.#indexes.clear();
    this.#definitions.clear();
  }
}

function undecoded({ number, start, end }: StoredLine): Line {
  return { number, start, end, statements: undefined, steps: undefined };
}
