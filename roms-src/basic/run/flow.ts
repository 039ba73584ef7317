// Where the program goes next: jumps, the GOSUB stack, skipped loops, and the place that READ has reached.

import type { Codes } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { fail, OK, RETURN_WITHOUT_GOSUB } from '../report.ts';
import { HEADER_SIZE } from '../syntax/lines.ts';
import type { Expression } from '../syntax/tree.ts';
import type { Memory } from './memory.ts';
import type { ProgramLines } from './program-lines.ts';
import { DIRECT, DIRECT_NUMBER, type State } from './state.ts';

const OUT_OF_DATA = 'E';
const FOR_WITHOUT_NEXT = 'I';

export class Flow {
  readonly #dialect: Dialect;
  readonly #memory: Memory;
  readonly #program: ProgramLines;
  readonly #state: State;

  constructor(dialect: Dialect, memory: Memory, program: ProgramLines, state: State) {
    this.#dialect = dialect;
    this.#memory = memory;
    this.#program = program;
    this.#state = state;
  }

  /** To the first line at or after a number. The machines look for it from the top, which is why jumps are slow. */
  goTo(number: number, statement = 1): void {
    const state = this.#state;
    const { costs } = this.#dialect;
    const index = number === DIRECT_NUMBER ? DIRECT : this.#program.indexFrom(number);
    state.clocks += (index + 1) * costs.lineSearched;
    const line = statement > 1 ? this.#program.at(index) : undefined;
    if (line?.number === number) {
      const skipped = this.#program.statementsOf(line)[statement - 1]?.start ?? line.end - line.start - HEADER_SIZE;
      state.clocks += skipped * costs.byteSkipped;
      state.line = number;
      state.statement = statement - 1;
    }
    this.moveTo(index, line?.number === number ? statement - 1 : 0);
  }

  moveTo(lineIndex: number, statementIndex = 0): void {
    this.#state.nextLine = lineIndex;
    this.#state.nextStatement = statementIndex;
    this.#state.nextStep = 0;
  }

  /** To the next line. After a direct command there is none. */
  leaveLine(): void {
    const { nextLine } = this.#state;
    this.moveTo(nextLine === DIRECT ? fail(OK) : nextLine + 1);
  }

  /** Writes the place after this statement into memory. The ZX81 has only the next line number. */
  markPlace(address: number): void {
    const { line, statement } = this.#state;
    const hasStatements = this.#dialect.isExtended;
    this.#memory.setWord(address, hasStatements ? line : line + 1);
    if (hasStatements) this.#memory.bytes[address + 2] = statement + 1;
  }

  goToPlace(address: number): void {
    this.goTo(this.#memory.word(address), this.#dialect.isExtended ? this.#memory.byte(address + 2) : 1);
  }

  goSub(number: number): void {
    const { stack } = this.#state;
    this.#memory.needRoom(this.#dialect.layout.placeSize);
    stack.pointer -= this.#dialect.layout.placeSize;
    this.markPlace(stack.pointer);
    this.goTo(number);
  }

  return(): void {
    const { stack } = this.#state;
    if (stack.pointer === stack.base) fail(RETURN_WITHOUT_GOSUB);
    this.goToPlace(stack.pointer);
    stack.pointer += this.#dialect.layout.placeSize;
  }

  /** Starts an empty stack just under RAMTOP. */
  emptyStack(): void {
    const base = this.#memory.word(this.#dialect.layout.ramtop) - 4;
    this.#state.stack = { base, pointer: base };
  }

  /** Goes on after the NEXT of a loop that starts finished. The ZX81 sees a NEXT only at the start of a line. */
  skipLoop(counter: Codes): void {
    const { isExtended, costs } = this.#dialect;
    const { nextLine, nextStatement } = this.#state;
    for (
      let index = nextLine, line = this.#program.at(index);
      line;
      line = index === DIRECT ? undefined : this.#program.at(++index)
    ) {
      this.#state.clocks += costs.lineSearched;
      const found = this.#program.statementsOf(line).findIndex((statement, at) => {
        const isAhead = index !== nextLine || at >= nextStatement;
        return isAhead && (isExtended || at === 0) && statement.kind === 'next' && statement.name === counter;
      });
      if (found < 0) continue;
      this.moveTo(index, found + 1);
      return;
    }
    fail(isExtended ? FOR_WITHOUT_NEXT : OK);
  }

  restore(number: number): void {
    this.#state.data = { line: this.#program.indexFrom(number), statement: 0, item: 0 };
  }

  /** The next DATA item, not yet evaluated. Undefined if its statement is nonsense. */
  nextDatum(): Expression | undefined {
    const { data } = this.#state;
    for (;;) {
      const line = this.#program.lines[data.line] ?? fail(OUT_OF_DATA);
      const statement = this.#program.statementsOf(line)[data.statement];
      if (statement?.kind === 'nonsense' && statement.keyword === 'DATA') return undefined;
      if (statement?.kind === 'data' && data.item < statement.values.length) return statement.values[data.item++];
      this.#state.clocks += this.#dialect.costs.lineSearched;
      data.item = 0;
      data.statement = statement ? data.statement + 1 : 0;
      if (!statement) data.line++;
    }
  }
}
