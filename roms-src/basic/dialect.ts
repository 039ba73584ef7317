// A dialect is everything about one machine's BASIC that can be written down as a table. The parser, the file
// readers and the interpreter are shared, and look their differences up here.

import { type Codes, char } from './codes.ts';
import type { Decimals } from './numbers/decimal.ts';

/** A keyword, which takes up one byte in a program. */
export interface Token {
  readonly code: number;
  /** As the machine lists it. */
  readonly text: string;
  /** The same in both dialects: GOTO for the Spectrum's GO TO. */
  readonly name: string;
  readonly spaceBefore: boolean;
  readonly spaceAfter: boolean;
}

/** The addresses of the system variables that both machines have. */
export interface Layout {
  /** Not a system variable: where the first line is. */
  readonly program: number;
  /** These three hold the addresses of the program's end, the first variable and the byte after the variables. */
  readonly programEnd: number;
  readonly variables: number;
  readonly end: number;
  /** The other system variables that hold the address of something after the variables. */
  readonly beyond: readonly number[];
  /** Those that hold an address between the program and the variables. */
  readonly between: readonly number[];
  readonly ramtop: number;
  readonly seed: number;
  readonly frames: number;
  /** The line that the listing marks with >. */
  readonly markedLine: number;
  /** The bytes that a GOSUB puts on the stack, and that a FOR variable takes to say where its loop starts. */
  readonly placeSize: 2 | 3;
}

/** What things cost in clocks of the processor, apart from the keywords and operators. */
export interface Costs {
  readonly line: number;
  readonly statement: number;
  /** For each line that a jump looks at, and each byte that it skips to reach a statement within a line. */
  readonly lineSearched: number;
  readonly byteSkipped: number;
  readonly variable: number;
  readonly variablePassed: number;
  readonly number: number;
  readonly string: number;
  readonly stringCharacter: number;
  readonly bracket: number;
  readonly digitRead: number;
  readonly byteMoved: number;
  readonly characterPrinted: number;
  toDigits(value: number): number;
  /** By name. One that is not here costs nothing. */
  readonly keywords: ReadonlyMap<string, number>;
}

export interface DialectTables {
  readonly machine: 'zx81' | 'spectrum';
  readonly name: string;
  readonly tokens: readonly Token[];
  /** The Unicode look-alike of each code that has one. */
  readonly characters: readonly (string | undefined)[];
  /** What follows each statement's keyword. `syntax/statements.ts` explains the notation. */
  readonly forms: ReadonlyMap<string, string>;
  /** The Spectrum's additions to the grammar: colons, a unary plus, doubled quotes, colour codes between words. */
  readonly isExtended: boolean;
  /** What a code looks like in a text file, which has no inverse video or graphics of its own. */
  plainTextOf(code: number): string;
  /** Without the codes that take no cell on the screen, and with a question mark for those that have no shape. */
  printable(codes: Codes): Codes;
  /** What a listing has after the number of its marked line. */
  readonly listingMark: Codes;
  readonly newline: number;
  /** The code that follows a number's digits in a stored line, before its five bytes. */
  readonly numberMark: number;
  readonly hasShortNumbers: boolean;
  readonly decimals: Decimals;
  /** The USR addresses that Inkey imitates. Any other is machine code. */
  readonly knownRoutines: readonly number[];
  /** The bytes that a program and its variables may take. */
  readonly room: number;
  readonly layout: Layout;
  readonly costs: Costs;
}

export interface Dialect extends DialectTables {
  /** By code: a token's name, or else a character, or else "". */
  readonly symbols: readonly string[];
  readonly tokenAt: readonly (Token | undefined)[];
  codeOf(symbol: string): number | undefined;
  /** Inkey's own text in the machine's characters. */
  encode(text: string): Codes;
}

const SHARED_NAMES: Readonly<Record<string, string>> = {
  'GO TO': 'GOTO',
  'GO SUB': 'GOSUB',
  RANDOMIZE: 'RAND',
  CONTINUE: 'CONT',
};

export function wordsOf(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** From rows such as `['SIN COS', 130_000]`. An underscore stands for a space within a keyword. */
export function tableOf<Value>(rows: readonly (readonly [names: string, value: Value])[]): Map<string, Value> {
  return new Map(rows.flatMap(([names, value]) => wordsOf(names).map((name) => [name.replace('_', ' '), value])));
}

/** Tokens with codes from `first` on. Words get a space after them from one code, and before them from another. */
export function tokensFrom(first: number, list: string, spaced = { after: 256, before: 256 }): Token[] {
  return wordsOf(list).map((spelling, index) => {
    const [code, text] = [first + index, spelling.replace('_', ' ')];
    const spaceBefore = code >= spaced.before && /^[A-Z]/.test(text);
    const spaceAfter = code >= spaced.after && /[A-Z$]$/.test(text);
    return { code, text, name: SHARED_NAMES[text] ?? text, spaceBefore, spaceAfter };
  });
}

export function defineDialect(tables: DialectTables): Dialect {
  const tokenAt = Array.from({ length: 256 }, (_, code) => tables.tokens.find((token) => token.code === code));
  const symbols = tokenAt.map((token, code) => token?.name ?? tables.characters[code] ?? '');
  const codes = new Map(symbols.filter((symbol) => symbol !== '').map((symbol) => [symbol, symbols.indexOf(symbol)]));
  const codeOf = (symbol: string): number | undefined => codes.get(symbol);
  function encode(text: string): Codes {
    let encoded = '';
    for (const each of text) encoded += char(codeOf(each) ?? codeOf(each.toUpperCase()) ?? codeOf('?') ?? 0);
    return encoded;
  }
  return { ...tables, symbols, tokenAt, codeOf, encode };
}
