// Reads a tokenised line a symbol at a time, passing over spaces and the Spectrum's colour codes.

import { bytesOf, type Codes, char } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { readDecimal } from '../numbers/decimal.ts';
import { NUMBER_SIZE, readNumber } from '../numbers/five-bytes.ts';
import { Report } from '../report.ts';

export const END = 'the end of the line';

export class SyntaxFault extends Error {
  /** Where the trouble starts, for a listing's line and column. */
  readonly at: number;
  /** Where the machine noticed, and puts its marker. */
  readonly noticedAt: number;

  constructor(message: string, at: number, noticedAt = at) {
    super(message);
    this.at = at;
    this.noticedAt = noticedAt;
  }
}

export const isLetter = (symbol: string): boolean => symbol.length === 1 && /[A-Za-z]/.test(symbol);
export const isDigit = (symbol: string): boolean => symbol.length === 1 && symbol >= '0' && symbol <= '9';

/** How many bytes belong to one of the Spectrum's control codes, after the code itself. */
export function bytesAfterControl(code: number): number {
  return code < 16 || code > 23 ? 0 : code < 22 ? 1 : 2;
}

export class Scanner {
  readonly dialect: Dialect;
  readonly codes: Codes;
  at = 0;
  /** The numbers that have no five bytes yet, and where those belong. Storing the line puts them in. */
  readonly unmarked: { readonly at: number; readonly value: number }[] = [];
  /** Where each number that has its five bytes ends, and whether they agree with its digits. */
  readonly marked: { readonly at: number; readonly isHonest: boolean }[] = [];
  readonly #isStored: boolean;

  constructor(dialect: Dialect, codes: Codes, isStored = false) {
    this.dialect = dialect;
    this.codes = codes;
    this.#isStored = isStored;
  }

  /** The next symbol: a keyword's name, a character, "" for a code that is neither, or END. */
  peek(): string {
    const { symbols, isExtended, numberMark, newline } = this.dialect;
    while (this.at < this.codes.length) {
      const code = this.codes.charCodeAt(this.at);
      if (code === newline) break;
      if (symbols[code] === ' ') this.at++;
      else if (isExtended && code < 32 && code !== numberMark) this.at += 1 + bytesAfterControl(code);
      else return symbols[code] ?? '';
    }
    return END;
  }

  next(): string {
    const symbol = this.peek();
    if (symbol !== END) this.at++;
    return symbol;
  }

  take(symbol: string): boolean {
    return this.peek() === symbol && this.next() === symbol;
  }

  expect(symbol: string): void {
    if (!this.take(symbol)) this.refuse(isLetter(symbol.charAt(0)) ? symbol : `"${symbol}"`);
  }

  refuse(expected: string): never {
    const symbol = this.peek();
    const token = this.dialect.tokenAt[this.codes.charCodeAt(this.at)];
    const found = symbol === END ? END : (token?.text ?? (symbol === '' ? 'a graphic' : `"${symbol}"`));
    throw new SyntaxFault(`expected ${expected}, but found ${symbol === '"' ? 'a quote' : found}`, this.at);
  }

  get isAtEndOfStatement(): boolean {
    const symbol = this.peek();
    return symbol === END || (symbol === ':' && this.dialect.isExtended);
  }

  /** Letters and digits. Spaces among them mean nothing, and nor does their case. */
  name(): Codes {
    if (!isLetter(this.peek())) this.refuse('a variable');
    let name = '';
    while (isLetter(this.peek()) || isDigit(this.peek())) name += this.next();
    return this.dialect.encode(name.toLowerCase());
  }

  string(): Codes {
    const start = this.at;
    const quote = this.codes.charAt(start);
    let text = '';
    for (;;) {
      const end = this.codes.indexOf(quote, this.at + 1);
      if (end < 0) throw new SyntaxFault('this string has no closing quote', start, this.codes.length);
      text += this.codes.slice(this.at + 1, end);
      this.at = end + 1;
      if (!this.dialect.isExtended || this.codes[this.at] !== quote) return text;
      text += quote;
    }
  }

  /** A decimal or BIN literal. In a stored line only its five bytes count, whatever its digits say. */
  number(): number {
    const start = this.at;
    const mark = this.#isStored ? this.codes.indexOf(char(this.dialect.numberMark), start) : -1;
    let written = Number.NaN;
    try {
      written = this.take('BIN') ? this.#binary() : readDecimal(this.dialect.decimals, this.#decimal());
    } catch (error) {
      if (mark < 0) throw error instanceof Report ? new SyntaxFault('this number is too big', start, this.at) : error;
    }
    if (mark >= 0) this.at = mark;
    return this.hiddenNumber(written);
  }

  /** Passes over the five bytes that are here and gives their value, or else notes that they are wanted. */
  hiddenNumber(written: number, isScratch = false): number {
    this.peek();
    const { at } = this;
    if (this.codes.charCodeAt(at) !== this.dialect.numberMark) {
      this.unmarked.push({ at, value: written });
      return written;
    }
    this.at += 1 + NUMBER_SIZE;
    if (this.at > this.codes.length) throw new SyntaxFault('this number is cut short', at);
    const value = readNumber(bytesOf(this.codes.slice(at + 1, this.at)), 0);
    this.marked.push({ at, isHonest: isScratch || Math.abs(value - written) <= Math.abs(value) / 1e8 });
    return value;
  }

  /** Moves to the end of a statement without parsing it. */
  skipStatement(): void {
    for (let isQuoted = false; this.peek() !== END && (isQuoted || !this.isAtEndOfStatement); ) {
      if (this.codes.charCodeAt(this.at) === this.dialect.numberMark) this.at += 1 + NUMBER_SIZE;
      else if (this.next() === '"') isQuoted = !isQuoted;
    }
  }

  #digits(): string {
    let digits = '';
    while (isDigit(this.peek())) digits += this.next();
    return digits;
  }

  #decimal(): string {
    const literal = this.#digits() + (this.take('.') ? `.${this.#digits()}` : '');
    if (literal === '.') this.refuse('a digit');
    if (!this.take('E') && !this.take('e')) return literal;
    const sign = this.peek() === '-' || this.peek() === '+' ? this.next() : '';
    return `${literal}E${sign}${this.#digits() || this.refuse('the digits of an exponent')}`;
  }

  #binary(): number {
    const start = this.at;
    let value = 0;
    while (this.peek() === '0' || this.peek() === '1') value = 2 * value + Number(this.next());
    if (value > 0xffff) throw new SyntaxFault('BIN takes at most 16 bits', start, this.at);
    return value;
  }
}
