// Compiles the reading and the writing of variables, of elements of arrays and of parts of strings.

import type { Codes } from '../codes.ts';
import { NUMBER_SIZE, readNumber, writeNumber } from '../numbers/five-bytes.ts';
import type { Expression, Name, Reference, Subscript } from '../syntax/tree.ts';
import { NUMBER, NUMBER_ARRAY, STRING } from '../variable-layout.ts';
import type { Core, Value } from './core.ts';
import { type Bounds, elementOf, isPlainString, type Stretch, slice, stretchOf } from './places.ts';
import type { Slot } from './variables.ts';

/** What compiles the subscripts, and adds up the cost. */
interface Compiler {
  cost: number;
  chargeFor(keyword: string): void;
  number(expression: Expression): () => number;
}

export class References {
  readonly #core: Core;
  readonly #compiler: Compiler;

  constructor(core: Core, compiler: Compiler) {
    this.#core = core;
    this.#compiler = compiler;
  }

  /** Compiles the storing of a value. As on the machines, subscripts are worked out before the value is. */
  assignment(target: Reference, value: () => Value, mayBeShort: boolean): () => void {
    const { memory, variables, dialect } = this.#core;
    const { bytes } = memory;
    const isShort = mayBeShort && dialect.hasShortNumbers;
    if (target.type === 'number' && target.subscripts.length > 0) {
      const place = this.#element(target);
      return () => writeNumber(bytes, place(), value() as number, isShort);
    }
    if (target.type === 'number') {
      const slot = this.#slot(target, NUMBER);
      return () => {
        const number = value() as number;
        writeNumber(bytes, variables.placeOfNumber(slot), number, isShort);
      };
    }
    const slot = this.#slot(target, STRING);
    const locate = this.#stretch(target);
    const space = dialect.encode(' ');
    return () => {
      const address = target.subscripts.length > 0 ? variables.need(slot) : variables.find(slot);
      if (address === undefined || (target.subscripts.length === 0 && isPlainString(memory, address))) {
        variables.setString(slot, address, value() as Codes);
      } else {
        const { start, length } = locate(address);
        memory.write(start, (value() as Codes).slice(0, length).padEnd(length, space));
        memory.chargeForMoving(length);
      }
    };
  }

  #slot({ name }: Name, kind: number): Slot {
    this.#compiler.cost += this.#core.dialect.costs.variable;
    return this.#core.variables.slotOf(name, kind);
  }

  bounds(subscripts: readonly Subscript[]): Bounds[] {
    if (subscripts.length > 0) this.#compiler.cost += this.#core.dialect.costs.bracket;
    return subscripts.map((subscript) => {
      const [from, to] = [subscript.from, subscript.isRange ? subscript.to : undefined];
      if (subscript.isRange) this.#compiler.chargeFor('TO');
      return {
        isRange: subscript.isRange,
        from: from && this.#compiler.number(from),
        to: to && this.#compiler.number(to),
      };
    });
  }

  slices({ slices }: Reference): Bounds[] {
    return slices.flatMap((each) => this.bounds([each]));
  }

  #element(reference: Reference): () => number {
    const { memory, variables } = this.#core;
    const slot = this.#slot(reference, NUMBER_ARRAY);
    const subscripts = this.bounds(reference.subscripts);
    return () => elementOf(memory, variables.need(slot), subscripts, NUMBER_SIZE);
  }

  #stretch(reference: Reference): (variable: number) => Stretch {
    const { memory } = this.#core;
    const [subscripts, slices] = [this.bounds(reference.subscripts), this.slices(reference)];
    return (variable) => slices.reduce(slice, stretchOf(memory, variable, subscripts));
  }

  value(reference: Reference): () => Value {
    const { memory, variables } = this.#core;
    const { bytes } = memory;
    if (reference.type === 'string') {
      const slot = this.#slot(reference, STRING);
      const locate = this.#stretch(reference);
      return () => {
        const { start, length } = locate(variables.need(slot));
        return memory.read(start, length);
      };
    }
    if (reference.subscripts.length > 0) {
      const place = this.#element(reference);
      return () => readNumber(bytes, place());
    }
    const slot = this.#slot(reference, NUMBER);
    return () => readNumber(bytes, variables.need(slot) + slot.head.length);
  }
}
