// Compiles expressions into closures. The machines always evaluate every part of an expression, so most of its cost
// is known beforehand, and is added up here.

import type { Codes } from '../codes.ts';
import { fail, NONSENSE, OUT_OF_MEMORY } from '../report.ts';
import { LineParser } from '../syntax/statements.ts';
import type { Expression, Name, Operation, Reference, Type } from '../syntax/tree.ts';
import type { Core, System, Value } from './core.ts';
import { operatorsOf } from './operators.ts';
import { type Bounds, slice } from './places.ts';
import { References } from './references.ts';

const FN_WITHOUT_DEF = 'P';
const PARAMETER_ERROR = 'Q';

/**
 * FN and VAL can call themselves. The real machines run out of memory; here they also stop when JavaScript's stack
 * is in danger, or when one step has taken minutes of the machine's time, since nothing can interrupt a step.
 */
const MOST_NESTED_PARTS = 3000;
const MOST_CLOCKS_IN_A_STEP = 1e9;
const TEXTS_KEPT = 64;

/** An expression that is compiled while the program runs, and so charges for itself. */
interface Late {
  readonly evaluate: () => Value;
  readonly cost: number;
  readonly parts: number;
}

export class Expressions {
  /** The clocks that what has been compiled so far always takes. */
  cost = 0;
  readonly references: References;
  readonly #core: Core;
  readonly #system: System;
  readonly #operators: ReturnType<typeof operatorsOf>;
  readonly #late = new WeakMap<Expression, Late>();
  #parts = 0;
  #nestedParts = 0;
  /** The parameters of the DEF FN that is being compiled, and the values of those of the one that is running. */
  #parameters: readonly Name[] = [];
  #arguments: readonly Value[] = [];

  constructor(core: Core, system: System) {
    this.references = new References(core, this);
    this.#core = core;
    this.#system = system;
    this.#operators = operatorsOf(core, system);
  }

  chargeFor(keyword: string): void {
    this.cost += this.#core.dialect.costs.keywords.get(keyword) ?? 0;
  }

  number(expression: Expression): () => number {
    return this.any(expression) as () => number;
  }

  string(expression: Expression): () => Codes {
    return this.any(expression) as () => Codes;
  }

  any(expression: Expression): () => Value {
    const { costs } = this.#core.dialect;
    this.#parts++;
    switch (expression.kind) {
      case 'number':
      case 'string': {
        const { value } = expression;
        this.cost += typeof value === 'number' ? costs.number : costs.string + value.length * costs.stringCharacter;
        return () => value;
      }
      case 'brackets':
        this.cost += costs.bracket;
        return this.any(expression.inner);
      case 'slice':
        return sliced(this.string(expression.inner), this.references.bounds([expression.slice]));
      case 'reference':
        return this.#parameter(expression) ?? this.references.value(expression);
      case 'fn':
        return this.#call(expression, expression.operands);
      case 'operation':
        return this.#operation(expression);
    }
  }

  /** Evaluates an expression that no statement owns: a DATA item, the body of a function or the text of a VAL. */
  evaluate(expression: Expression, parameters: readonly Name[] = []): Value {
    const { state } = this.#core;
    let late = this.#late.get(expression);
    if (!late) {
      [this.cost, this.#parts, this.#parameters] = [0, 0, parameters];
      late = { evaluate: this.any(expression), cost: this.cost, parts: this.#parts + 2 };
      this.#parameters = [];
      this.#late.set(expression, late);
    }
    state.clocks += late.cost;
    this.#nestedParts += late.parts;
    try {
      if (this.#nestedParts > MOST_NESTED_PARTS || state.clocks > MOST_CLOCKS_IN_A_STEP) fail(OUT_OF_MEMORY);
      return late.evaluate();
    } finally {
      this.#nestedParts -= late.parts;
    }
  }

  /** A parameter hides a variable of the same name, but not an array of numbers. */
  #parameter(reference: Reference): (() => Value) | undefined {
    const { name, type, subscripts } = reference;
    const index = this.#parameters.findIndex((parameter) => parameter.name === name && parameter.type === type);
    if (index < 0 || subscripts.length > (type === 'string' ? 1 : 0)) return undefined;
    this.cost += this.#core.dialect.costs.variable;
    const value = (): Value => this.#arguments[index] ?? 0;
    if (subscripts.length === 0) return value;
    return sliced(value as () => Codes, [...this.references.bounds(subscripts), ...this.references.slices(reference)]);
  }

  #call(fn: Name, operands: readonly Expression[]): () => Value {
    this.chargeFor('FN');
    const compiled = operands.map((operand) => this.any(operand));
    return () => {
      const { parameters, body } = this.#core.program.definitionOf(fn) ?? fail(FN_WITHOUT_DEF);
      const fits =
        parameters.length === operands.length && parameters.every(({ type }, at) => type === operands[at]?.type);
      const outer = this.#arguments;
      this.#arguments = fits ? compiled.map((operand) => operand()) : fail(PARAMETER_ERROR);
      const result = this.evaluate(body, parameters);
      this.#arguments = outer;
      return result;
    };
  }

  #operation({ name, type, operands }: Operation): () => Value {
    this.chargeFor(name);
    const [first, second] = operands;
    if (name === 'INKEY$') return this.#inkey(false);
    if (first && (name === 'VAL' || name === 'VAL$')) return this.#val(this.string(first), type);
    const operator = this.#operators[first?.type ?? 'number'][name] as (a?: Value, b?: Value) => Value;
    if (!first) return operator;
    // `INKEY$<>""` is how a program waits for a key to be let go.
    const awaitsRelease = name === '<>' && first.kind === 'operation' && first.name === 'INKEY$';
    if (awaitsRelease) this.chargeFor('INKEY$');
    const a = awaitsRelease ? this.#inkey(second?.kind === 'string' && second.value === '') : this.any(first);
    if (!second) return () => operator(a());
    const b = this.any(second);
    return () => operator(a(), b());
  }

  #inkey(awaitsRelease: boolean): () => Codes {
    return () => {
      const key = this.#core.keyboard.inkey(awaitsRelease);
      return key === undefined ? '' : this.#system.codesOf(key).charAt(0);
    };
  }

  #val(text: () => Codes, type: Type): () => Value {
    const { dialect, state } = this.#core;
    const parameters = this.#parameters;
    const parsed = new Map<Codes, { expression?: Expression; cost: number }>();
    return () => {
      const codes = text();
      let known = parsed.get(codes);
      if (!known) {
        const digits = [...codes].filter((each) => /^\d$/.test(dialect.symbols[each.charCodeAt(0)] ?? '')).length;
        known = { expression: new LineParser(dialect, codes).answer(type), cost: digits * dialect.costs.digitRead };
        if (parsed.size >= TEXTS_KEPT) parsed.clear();
        parsed.set(codes, known);
      }
      state.clocks += known.cost;
      return this.evaluate(known.expression ?? fail(NONSENSE), parameters);
    };
  }
}

function sliced(text: () => Codes, slices: readonly Bounds[]): () => Codes {
  return () => {
    const codes = text();
    const { start, length } = slices.reduce(slice, { start: 0, length: codes.length });
    return codes.slice(start, start + length);
  };
}
