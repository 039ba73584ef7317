// Parses the statements of a line. A dialect gives each keyword a form, which says what follows it:
//   n, s      a number or a string, with commas between; n? may be left out
//   colours   any colour items first; `stream` is a stream first, as in LIST #3
//   items     what PRINT takes; `target` is one variable; `file` is a name and what to save or load
//   own       a grammar of its own, which is below

import type { Codes } from '../codes.ts';
import { type Dialect, wordsOf } from '../dialect.ts';
import { fiveBytes } from '../numbers/five-bytes.ts';
import { ExpressionParser } from './expressions.ts';
import { END, isDigit, isLetter, SyntaxFault } from './scanner.ts';
import type { Action, Control, Expression, Item, Name, Statement, Transfer, Type } from './tree.ts';

export const COLOURS: readonly string[] = ['INK', 'PAPER', 'FLASH', 'BRIGHT', 'INVERSE', 'OVER'];

export class LineParser extends ExpressionParser {
  /** The first thing that was wrong. */
  fault: SyntaxFault | undefined;

  /** Never throws: a statement that is wrong becomes nonsense, since a loaded program may never reach it. */
  statements(): Statement[] {
    const statements: Statement[] = [];
    for (;;) {
      const statement = this.#statement();
      statements.push(statement);
      if (statement.kind !== 'if' && this.next() === END) return statements;
    }
  }

  /** A whole line that is one expression, as INPUT and VAL take. Undefined if it is not. */
  answer(type: Type): Expression | undefined {
    return this.#attempt(() => {
      const expression = this.expression(type);
      return this.peek() === END ? expression : this.refuse(END);
    });
  }

  /** The line as it is stored: with five bytes after each number. */
  get stored(): Codes {
    const { codes, dialect } = this;
    const mark = String.fromCharCode(dialect.numberMark);
    let [stored, from] = ['', 0];
    for (const { at, value } of this.unmarked) {
      stored += codes.slice(from, at) + mark + fiveBytes(value, dialect.hasShortNumbers);
      from = at;
    }
    return stored + codes.slice(from);
  }

  #attempt<Result>(parse: () => Result): Result | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      this.fault ??= error;
      return undefined;
    }
  }

  #statement(): Statement {
    const keyword = this.peek();
    const start = this.at;
    const action = this.#attempt(() => this.#action(keyword));
    if (action && (action.kind === 'if' || this.isAtEndOfStatement)) return { ...action, keyword, start };
    if (action) this.#attempt(() => this.#refuseMore());
    this.at = start;
    this.skipStatement();
    return action ? { ...action, keyword, start, runsOn: true } : { kind: 'nonsense', keyword, start };
  }

  #refuseMore(): never {
    if (this.peek() === ':') throw new SyntaxFault('the ZX81 takes one statement on a line', this.at);
    return this.refuse('the end of the statement');
  }

  #action(keyword: string): Action {
    if (this.dialect.isExtended && this.isAtEndOfStatement) return { kind: 'nothing' };
    const form = this.dialect.forms.get(keyword);
    if (form === undefined) {
      const hint = isDigit(keyword) ? 'GOTO before a line number' : 'a keyword, such as LET or PRINT';
      throw new SyntaxFault(`a statement starts with ${hint}`, this.at, Math.min(this.at + 1, this.codes.length));
    }
    this.next();
    if (form === 'own') return this.#own(keyword);
    if (form === 'items') return { kind: 'print', items: this.#items(keyword === 'INPUT') };
    if (form === 'file') return this.#transfer(keyword);
    if (form === 'target')
      return { kind: 'print', items: [{ kind: 'question', target: this.reference(), isLine: false }] };
    return this.#command(form === '' ? [] : wordsOf(form));
  }

  #command(parts: readonly string[]): Action {
    const controls: Control[] = [];
    const operands: Expression[] = [];
    for (const part of parts) {
      if (part === 'colours' || part === 'stream') {
        while (part === 'stream' ? this.peek() === '#' : COLOURS.includes(this.peek())) {
          controls.push({ kind: 'control', name: this.next(), operands: [this.expression('number')] });
          if (!this.isAtEndOfStatement && !this.take(',')) this.expect(';');
        }
      } else if (part !== 'n?' || !this.isAtEndOfStatement) {
        if (operands.length > 0) this.expect(',');
        operands.push(this.expression(part === 's' ? 'string' : 'number'));
      }
    }
    return { kind: 'command', controls, operands };
  }

  #own(keyword: string): Action {
    switch (keyword) {
      case 'LET': {
        const target = this.reference();
        this.expect('=');
        return { kind: 'let', target, value: this.expression(target.type) };
      }
      case 'FOR': {
        const name = this.#counter();
        const operands = [this.#numberAfter('='), this.#numberAfter('TO')];
        return {
          kind: 'for',
          name,
          operands: this.peek() === 'STEP' ? [...operands, this.#numberAfter('STEP')] : operands,
        };
      }
      case 'NEXT':
        return { kind: 'next', name: this.#counter() };
      case 'IF': {
        const condition = this.expression('number');
        this.expect('THEN');
        return { kind: 'if', condition };
      }
      case 'DIM': {
        const array = this.shortName('an array');
        this.expect('(');
        const sizes = this.list(() => this.expression('number'));
        this.expect(')');
        return { kind: 'dim', ...array, sizes };
      }
      case 'READ':
        return { kind: 'read', targets: this.list(() => this.reference()) };
      case 'DATA':
        return { kind: 'data', values: this.list(() => this.expression()) };
      case 'DEF FN': {
        const fn = this.shortName('a function');
        const parameters = this.listInBrackets(() => this.#parameter());
        this.expect('=');
        return { kind: 'def', ...fn, parameters, body: this.expression(fn.type) };
      }
      default:
        this.at = this.codes.length;
        return { kind: 'nothing' };
    }
  }

  #numberAfter(symbol: string): Expression {
    this.expect(symbol);
    return this.expression('number');
  }

  #counter(): Codes {
    const { name, type } = this.shortName("a loop's variable");
    if (type === 'string') throw new SyntaxFault("a loop's variable is a number", this.at - 1);
    return name;
  }

  /** The machine keeps five bytes after each parameter, for its value. */
  #parameter(): Name {
    const parameter = this.shortName('a parameter');
    this.hiddenNumber(0, true);
    return parameter;
  }

  /** Unless it ends with a separator, a PRINT ends with an apostrophe, which is a new line. */
  #items(isInput: boolean, isInBrackets = false): Item[] {
    const items: Item[] = [];
    let isSeparated = true;
    const isEmpty = this.isAtEndOfStatement;
    while (!this.isAtEndOfStatement && !(isInBrackets && this.peek() === ')')) {
      const symbol = this.peek();
      const isSeparator = symbol === ';' || symbol === ',' || symbol === "'";
      if (!isSeparator && !isSeparated) return symbol === ':' ? this.#refuseMore() : this.refuse('";" or ","');
      if (!isSeparator) items.push(...this.#item(isInput));
      else if (this.next() !== ';') items.push({ kind: 'control', name: symbol, operands: [] });
      isSeparated = isSeparator;
    }
    const endsLine = !isInput && !isInBrackets && (isEmpty || !isSeparated);
    return endsLine ? [...items, { kind: 'control', name: "'", operands: [] }] : items;
  }

  #item(isInput: boolean): Item[] {
    const name = this.peek();
    if (name === 'AT' || name === 'TAB' || name === '#' || COLOURS.includes(name)) {
      this.next();
      return [{ kind: 'control', name, operands: name === 'AT' ? this.pair() : [this.expression('number')] }];
    }
    if (isInput && this.take('(')) {
      const items = this.#items(false, true);
      this.expect(')');
      return items;
    }
    if (!isInput || !(isLetter(name) || name === 'LINE')) return [{ kind: 'value', value: this.expression() }];
    const isLine = this.take('LINE');
    const start = this.at;
    const target = this.reference();
    if (isLine && target.type === 'number') throw new SyntaxFault('INPUT LINE takes a string variable', start, this.at);
    return [{ kind: 'question', target, isLine }];
  }

  #transfer(keyword: string): Transfer {
    const plain = { kind: 'transfer', file: this.expression('string'), part: '', operands: [] } as const;
    const isSave = keyword === 'SAVE';
    if (!this.dialect.isExtended || keyword === 'MERGE') return plain;
    if (isSave && this.take('LINE')) return { ...plain, part: 'LINE', operands: [this.expression('number')] };
    if (this.take('SCREEN$')) return { ...plain, part: 'SCREEN$' };
    if (this.take('DATA')) {
      const array = this.shortName('an array');
      this.expect('(');
      this.expect(')');
      return { ...plain, part: 'DATA', array };
    }
    if (!this.take('CODE')) return plain;
    if (isSave) return { ...plain, part: 'CODE', operands: this.pair() };
    const operands = this.isAtEndOfStatement ? [] : [this.expression('number')];
    return { ...plain, part: 'CODE', operands: this.take(',') ? [...operands, this.expression('number')] : operands };
  }
}

/** Parses a line, and gives the parser, which knows what it found. */
export function check(dialect: Dialect, codes: Codes, isStored = false): LineParser {
  const parser = new LineParser(dialect, codes, isStored);
  parser.statements();
  return parser;
}
