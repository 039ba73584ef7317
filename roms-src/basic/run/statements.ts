// Compiles statements into steps. Most are one step. PRINT and INPUT have one for each item, so that a slow PRINT
// appears piece by piece, and so that INPUT can wait in the middle.

import type { Codes } from '../codes.ts';
import { add, subtract } from '../numbers/arithmetic.ts';
import { NUMBER_SIZE, readNumber, writeNumber } from '../numbers/five-bytes.ts';
import { fail, NEXT_WITHOUT_FOR, NONSENSE, whole } from '../report.ts';
import { LineParser } from '../syntax/statements.ts';
import type { Expression, Item, Question, Reference, Statement } from '../syntax/tree.ts';
import { COUNTER, KIND, NUMBER, NUMBER_ARRAY, STRING, STRING_ARRAY } from '../variable-layout.ts';
import { commandsOf } from './commands.ts';
import type { Command, Core, System, Value } from './core.ts';
import { Expressions } from './expressions.ts';
import { digitsOf } from './operators.ts';
import type { Step } from './program-lines.ts';
import type { Prompt } from './prompt.ts';

const DIRECT_INPUT = '8';
/** The statements that have to choose where they print, or in what colours, before they start. */
const USES_SCREEN = ['LIST', 'LLIST', 'PLOT', 'UNPLOT', 'DRAW', 'CIRCLE'];
const GIVES_LONG_FORM = ['/', '**', 'SQR', 'EXP', 'LN', 'SIN', 'COS', 'TAN', 'ASN', 'ACS', 'ATN', 'RND', 'PI'];

/** Whether the Spectrum would hold a whole result in its short form. Only PEEK can tell. */
function mayBeShort(expression: Expression): boolean {
  if (expression.kind === 'brackets') return mayBeShort(expression.inner);
  if (expression.kind !== 'operation') return true;
  const passesFormOn = ['+', '-', '*', 'negate'].includes(expression.name);
  return passesFormOn ? expression.operands.every(mayBeShort) : !GIVES_LONG_FORM.includes(expression.name);
}

function isPast(value: number, limit: number, step: number): boolean {
  return (step < 0 ? subtract(limit, value) : subtract(value, limit)) > 0;
}

export class Statements {
  readonly #core: Core;
  readonly #system: System;
  readonly #prompt: Prompt;
  readonly #expressions: Expressions;
  readonly #commands: Readonly<Record<string, Command>>;

  constructor(core: Core, system: System, prompt: Prompt) {
    this.#core = core;
    this.#system = system;
    this.#prompt = prompt;
    this.#expressions = new Expressions(core, system);
    this.#commands = commandsOf(core, system);
  }

  compile(statements: readonly Statement[]): Step[][] {
    const { costs } = this.#core.dialect;
    return statements.map((statement, index) => {
      this.#expressions.cost = costs.statement + (index === 0 ? costs.line : 0);
      this.#expressions.chargeFor(statement.keyword);
      const steps = this.#stepsOf(statement);
      return statement.runsOn ? [...steps, this.#step(() => fail(NONSENSE))] : steps;
    });
  }

  /** A step takes on the cost of all that has been compiled since the last one. */
  #step(run: () => void): Step {
    const { cost } = this.#expressions;
    this.#expressions.cost = 0;
    return { cost, run };
  }

  #stepsOf(statement: Statement): Step[] {
    const { flow, variables, dialect } = this.#core;
    const { screen } = this.#system;
    const expressions = this.#expressions;
    const { keyword } = statement;
    switch (statement.kind) {
      case 'command': {
        const command = this.#commands[keyword] ?? (() => fail(NONSENSE));
        if (!USES_SCREEN.includes(keyword)) return [this.#call(command, statement.operands)];
        return [...this.#printing(keyword, statement.controls), this.#call(command, statement.operands)];
      }
      case 'let': {
        const { target, value } = statement;
        return [this.#step(expressions.references.assignment(target, expressions.any(value), mayBeShort(value)))];
      }
      case 'if': {
        const condition = expressions.number(statement.condition);
        return [this.#step(() => condition() !== 0 || flow.leaveLine())];
      }
      case 'for':
        return [this.#for(statement.name, statement.operands)];
      case 'next':
        return [this.#next(statement.name)];
      case 'dim': {
        const { name, type } = statement;
        const sizes = statement.sizes.map((size) => expressions.number(size));
        const slot = variables.slotOf(name, type === 'string' ? STRING : NUMBER_ARRAY);
        const [kind, blank] = type === 'string' ? [STRING_ARRAY, dialect.encode(' ')] : [NUMBER_ARRAY, '\0'];
        expressions.cost += dialect.costs.variable + dialect.costs.bracket;
        return [
          this.#step(() =>
            variables.dimension(
              slot,
              name,
              kind,
              sizes.map((size) => whole(size())),
              blank,
            ),
          ),
        ];
      }
      case 'print': {
        const steps = this.#printing(keyword, statement.items);
        return keyword === 'INPUT' ? [...steps, this.#step(() => screen.end?.(keyword))] : steps;
      }
      case 'read':
        return statement.targets.map((target) => this.#fill(target, () => flow.nextDatum()));
      case 'transfer': {
        const file = expressions.string(statement.file);
        const operands = statement.operands.map((operand) => expressions.number(operand));
        return [
          this.#step(() =>
            this.#system.transfer(
              keyword,
              statement,
              file(),
              operands.map((operand) => whole(operand())),
            ),
          ),
        ];
      }
      case 'nonsense':
        return [this.#step(() => fail(NONSENSE))];
      default:
        return [this.#step(() => {})];
    }
  }

  /** Only OPEN # has a string among its operands, and it needs just the first character's code. */
  #call(command: Command, operands: readonly Expression[]): Step {
    const [a, b, c] = operands.map((operand): (() => number) => {
      if (operand.type === 'number') return this.#expressions.number(operand);
      const text = this.#expressions.string(operand);
      return () => text().charCodeAt(0);
    });
    return this.#step(() => command(a?.() as number, b?.() as number, c?.() as number));
  }

  #printing(keyword: string, items: readonly Item[]): Step[] {
    const { screen } = this.#system;
    return [this.#step(() => screen.begin(keyword)), ...items.flatMap((item) => this.#stepsOfItem(item))];
  }

  #stepsOfItem(item: Item): Step[] {
    const { screen } = this.#system;
    if (item.kind === 'question') return this.#ask(item);
    if (item.kind === 'control') {
      this.#expressions.chargeFor(item.name);
      return [this.#call(screen.controls[item.name] ?? (() => screen.newLine()), item.operands)];
    }
    const value = this.#expressions.any(item.value);
    const toCodes = (result: Value): Codes => (typeof result === 'number' ? digitsOf(this.#core, result) : result);
    return [this.#step(() => screen.print(toCodes(value())))];
  }

  #ask({ target, isLine }: Question): Step[] {
    const { state, dialect } = this.#core;
    const answer = (): Expression | undefined =>
      isLine
        ? { kind: 'string', type: 'string', value: state.answer }
        : new LineParser(dialect, state.answer).answer(target.type);
    const ask = (): void => {
      if (state.nextLine < 0 && !dialect.isExtended) fail(DIRECT_INPUT);
      this.#prompt.ask(isLine ? 'line' : target.type);
    };
    return [this.#step(ask), this.#fill(target, answer)];
  }

  /** Gives a variable the value of an expression that turns up while the program runs. */
  #fill(target: Reference, source: () => Expression | undefined): Step {
    const value = (): Value => {
      const expression = source();
      return expression?.type === target.type ? this.#expressions.evaluate(expression) : fail(NONSENSE);
    };
    return this.#step(this.#expressions.references.assignment(target, value, true));
  }

  /** A loop is kept in its variable, and nowhere else: the value, the limit, the step and where to go back to. */
  #for(name: Codes, operands: readonly Expression[]): Step {
    const { variables, memory, flow, dialect } = this.#core;
    const slot = variables.slotOf(name, NUMBER);
    const compiled = operands.map((operand) => this.#expressions.number(operand));
    const isShort = operands.map((operand) => dialect.hasShortNumbers && mayBeShort(operand));
    this.#expressions.cost += dialect.costs.variable;
    this.#expressions.chargeFor('TO');
    return this.#step(() => {
      const [value = 0, limit = 0, step = 1] = compiled.map((operand) => operand());
      const place = variables.placeOfCounter(slot);
      [value, limit, step].forEach((each, at) => {
        writeNumber(memory.bytes, place + at * NUMBER_SIZE, each, isShort[at] ?? dialect.hasShortNumbers);
      });
      flow.markPlace(place + 3 * NUMBER_SIZE);
      if (isPast(value, limit, step)) flow.skipLoop(name);
    });
  }

  #next(name: Codes): Step {
    const { variables, memory, flow, dialect } = this.#core;
    const { bytes } = memory;
    const slot = variables.slotOf(name, NUMBER);
    this.#expressions.cost += dialect.costs.variable;
    return this.#step(() => {
      const place = variables.need(slot) + 1;
      if ((memory.byte(place - 1) & KIND) !== COUNTER) fail(NEXT_WITHOUT_FOR);
      const step = readNumber(bytes, place + 2 * NUMBER_SIZE);
      const value = add(readNumber(bytes, place), step);
      writeNumber(bytes, place, value, dialect.hasShortNumbers);
      if (!isPast(value, readNumber(bytes, place + NUMBER_SIZE), step)) flow.goToPlace(place + 3 * NUMBER_SIZE);
    });
  }
}
