// Parses expressions, and checks their types as the machines do when a line is entered.

import { tableOf } from '../dialect.ts';
import { isDigit, isLetter, Scanner, SyntaxFault } from './scanner.ts';
import type { Expression, Name, Reference, Subscript, Type } from './tree.ts';

/** The higher its priority, the tighter an operator binds. Equals go from left to right. */
const PRIORITIES = tableOf([
  ['OR', 1],
  ['AND', 2],
  ['NOT', 3],
  ['= <> < > <= >=', 4],
  ['+ -', 5],
  ['* /', 6],
  ['negate', 7],
  ['**', 8],
]);
const COMPARISON = 4;
const FUNCTION = 9;

interface Signature {
  /** A pair is two numbers in brackets. */
  readonly takes: Type | 'nothing' | 'pair';
  readonly gives: Type;
}

export const FUNCTIONS: ReadonlyMap<string, Signature> = tableOf<Signature>([
  ['RND PI', { takes: 'nothing', gives: 'number' }],
  ['INKEY$', { takes: 'nothing', gives: 'string' }],
  ['SIN COS TAN ASN ACS ATN LN EXP INT SQR SGN ABS PEEK IN USR NOT', { takes: 'number', gives: 'number' }],
  ['CODE VAL LEN', { takes: 'string', gives: 'number' }],
  ['STR$ CHR$', { takes: 'number', gives: 'string' }],
  ['VAL$', { takes: 'string', gives: 'string' }],
  ['POINT ATTR', { takes: 'pair', gives: 'number' }],
  ['SCREEN$', { takes: 'pair', gives: 'string' }],
]);

/** No real program comes near this. It keeps a hostile one from overflowing JavaScript's stack. */
const DEEPEST = 250;

export class ExpressionParser extends Scanner {
  /** Whether the line calls USR with an address that Inkey does not imitate. */
  callsMachineCode = false;
  #depth = 0;

  /** An expression whose operators all bind tighter than `above`. */
  expression(type?: Type, above = 0): Expression {
    this.peek();
    const [start, depth] = [this.at, this.#depth];
    try {
      this.#deepen();
      let left = this.#operand();
      for (;;) {
        const symbol = this.peek();
        const name = symbol === '↑' ? '**' : symbol;
        const priority = name === 'NOT' ? 0 : (PRIORITIES.get(name) ?? 0);
        if (priority <= above) return this.#checked(left, type, start);
        if (name !== '+' && name !== 'AND' && priority !== COMPARISON) this.#checked(left, 'number', start);
        this.next();
        this.#deepen();
        const operands = [left, this.expression(name === 'AND' ? 'number' : left.type, priority)];
        left = { kind: 'operation', name, type: priority === COMPARISON ? 'number' : left.type, operands };
      }
    } finally {
      this.#depth = depth;
    }
  }

  /** One or more of something, with commas between. */
  list<Part>(part: () => Part): Part[] {
    const parts = [part()];
    while (this.take(',')) parts.push(part());
    return parts;
  }

  /** Likewise in brackets, where there may be none. */
  listInBrackets<Part>(part: () => Part): Part[] {
    this.expect('(');
    const parts = this.peek() === ')' ? [] : this.list(part);
    this.expect(')');
    return parts;
  }

  pair(): Expression[] {
    const first = this.expression('number');
    this.expect(',');
    return [first, this.expression('number')];
  }

  /** A name that may only be one letter, with or without a dollar sign. `what` is for the message. */
  shortName(what: string): Name {
    this.peek();
    const start = this.at;
    const name = this.name();
    if (name.length > 1) throw new SyntaxFault(`the name of ${what} is one letter`, start, this.at);
    return { name, type: this.take('$') ? 'string' : 'number' };
  }

  reference(): Reference {
    this.peek();
    const start = this.at;
    const name = this.name();
    const type = this.take('$') ? 'string' : 'number';
    if (name.length > 1 && (type === 'string' || this.peek() === '(')) {
      throw new SyntaxFault(`the name of ${type === 'string' ? 'a string' : 'an array'} is one letter`, start, this.at);
    }
    const subscripts: Subscript[] = [];
    if (this.take('(')) {
      do subscripts.push(type === 'string' ? this.#subscript() : { isRange: false, from: this.expression('number') });
      while (!subscripts.at(-1)?.isRange && this.take(','));
      this.expect(')');
    }
    return { kind: 'reference', name, type, subscripts, slices: type === 'string' ? this.#slices() : [] };
  }

  #deepen(): void {
    if (++this.#depth > DEEPEST) throw new SyntaxFault('this expression is too long', this.at);
  }

  #checked(expression: Expression, type: Type | undefined, start: number): Expression {
    if (type === undefined || expression.type === type) return expression;
    throw new SyntaxFault(`expected a ${type}, but this is a ${expression.type}`, start, this.at);
  }

  #subscript(): Subscript {
    const from = this.peek() === 'TO' || this.peek() === ')' ? undefined : this.expression('number');
    if (!this.take('TO') && from) return { isRange: false, from };
    return { isRange: true, from, to: this.peek() === ')' ? undefined : this.expression('number') };
  }

  #slices(): Subscript[] {
    const slices: Subscript[] = [];
    while (this.take('(')) {
      this.#deepen();
      slices.push(this.#subscript());
      this.expect(')');
    }
    return slices;
  }

  #operand(): Expression {
    let operand = this.#unsliced();
    if (operand.type === 'number') return operand;
    for (const slice of this.#slices()) operand = { kind: 'slice', type: 'string', inner: operand, slice };
    return operand;
  }

  #unsliced(): Expression {
    while (this.dialect.isExtended && this.take('+'));
    const symbol = this.peek();
    if (isLetter(symbol)) return this.reference();
    if (isDigit(symbol) || symbol === '.' || symbol === 'BIN') {
      return { kind: 'number', type: 'number', value: this.number() };
    }
    if (symbol === '"') return { kind: 'string', type: 'string', value: this.string() };
    if (this.take('(')) {
      const inner = this.expression();
      this.expect(')');
      return { kind: 'brackets', type: inner.type, inner };
    }
    if (this.take('-')) {
      const operands = [this.expression('number', PRIORITIES.get('negate'))];
      return { kind: 'operation', name: 'negate', type: 'number', operands };
    }
    if (this.take('FN')) {
      return { kind: 'fn', ...this.shortName('a function'), operands: this.listInBrackets(() => this.expression()) };
    }
    const { takes, gives } = FUNCTIONS.get(symbol) ?? this.refuse('a value');
    this.next();
    return { kind: 'operation', name: symbol, type: gives, operands: this.#operandsOf(symbol, takes) };
  }

  #operandsOf(name: string, takes: Signature['takes']): Expression[] {
    if (takes === 'nothing') return name === 'INKEY$' && this.take('#') ? [this.expression('number', FUNCTION)] : [];
    if (takes === 'pair') {
      this.expect('(');
      const pair = this.pair();
      this.expect(')');
      return pair;
    }
    if (name !== 'USR') return [this.expression(takes, PRIORITIES.get(name) ?? FUNCTION)];
    // On the Spectrum, USR "a" is only the address of a graphic.
    const operand = this.expression(this.dialect.isExtended ? undefined : takes, FUNCTION);
    const address = operand.kind === 'brackets' ? operand.inner : operand;
    const isKnown = address.kind === 'number' && this.dialect.knownRoutines.includes(address.value);
    if (operand.type === 'number' && !isKnown) this.callsMachineCode = true;
    return [operand];
  }
}
