// Turns keywords that are spelled out into tokens. On the real machines a keyword was one key, so a variable could
// be called TOTAL, or even TO. Text loses that difference, so a line is tried in a few ways until one of them parses.

import { type Codes, char } from '../codes.ts';
import type { Dialect, Token } from '../dialect.ts';
import { isDigit, isLetter } from './scanner.ts';
import { COLOURS } from './statements.ts';

/** A line in the machine's codes, with its keywords not yet found. */
export interface Draft {
  readonly codes: Codes;
  /** A character for each code: as it was typed, or ESCAPED for a code that has to stay just as it is. */
  readonly typed: string;
}

export const ESCAPED = '\0';

export interface Tokenised {
  readonly codes: Codes;
  /** For each code, the offsets in the draft at which it starts and ends. */
  readonly origins: readonly (readonly [start: number, end: number])[];
}

export interface Reading {
  /** Words that are variables although they look like keywords, in the case that they were typed in. */
  readonly names?: ReadonlySet<string>;
  /** Finds keywords even within words, as in IFA=BTHENSTOP. */
  readonly isCrowded?: boolean;
}

/** Other ways in which people and programs write keywords. A space is optional. */
const OTHER_SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  GOTO: ['GO TO'],
  GOSUB: ['GO SUB'],
  RAND: ['RANDOMIZE', 'RANDOMISE', 'RAND'],
  CONT: ['CONTINUE', 'CONT'],
  ASN: ['ARCSIN'],
  ACS: ['ARCCOS'],
  ATN: ['ARCTAN'],
};

/** The statements that also turn up within other statements. */
const ALSO_WITHIN = [...COLOURS, 'DATA'];

/** Where a keyword ends, if it is spelled at `start`. */
function endOf(spelling: string, capitals: string, start: number): number | undefined {
  let at = start;
  for (const character of spelling) {
    if (character === ' ') while (capitals[at] === ' ') at++;
    else if (capitals[at++] !== character) return undefined;
  }
  return at;
}

export class Tokeniser {
  readonly #dialect: Dialect;
  /** By first character, and the longest first. */
  readonly #spellings = new Map<string, (readonly [string, Token])[]>();

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
    const all = dialect.tokens
      .filter(({ text }) => text !== '""')
      .flatMap((token) => [token.text, ...(OTHER_SPELLINGS[token.name] ?? [])].map((text) => [text, token] as const));
    for (const entry of all.sort(([a], [b]) => b.length - a.length)) {
      const first = entry[0].charAt(0);
      this.#spellings.set(first, [...(this.#spellings.get(first) ?? []), entry]);
    }
  }

  /** The first way of reading a line in which `faultOf` finds nothing wrong, or else the plainest way. */
  best(draft: Draft, faultOf: (codes: Codes) => unknown, names?: ReadonlySet<string>, isStatement = true): Tokenised {
    const plainest = this.read(draft, { names }, isStatement);
    if (!faultOf(plainest.codes)) return plainest;
    const others = [{}, { isCrowded: true }].map((reading) => this.read(draft, reading, isStatement));
    return others.find(({ codes }) => !faultOf(codes)) ?? plainest;
  }

  /** Drops spaces, except in strings and after REM. */
  read({ codes, typed }: Draft, reading: Reading = {}, isStatement = true): Tokenised {
    const dialect = this.#dialect;
    const capitals = typed.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
    const line = { codes: '', origins: [] as [number, number][] };
    let at = 0;
    const emit = (code: number, end: number): void => {
      line.codes += char(code);
      line.origins.push([at, end]);
      at = end;
    };
    let [isQuoted, startsStatement, isInName] = [false, isStatement, false];
    while (at < codes.length) {
      const character = typed.charAt(at);
      const quoteImage = isQuoted && typed.startsWith('""', at) ? dialect.codeOf('""') : undefined;
      if (quoteImage !== undefined) emit(quoteImage, at + 2);
      else if (isQuoted || character === '"') {
        isQuoted = isQuoted !== (character === '"');
        isInName = false;
        emit(codes.charCodeAt(at), at + 1);
      } else if (character === ' ') {
        isInName = false;
        at++;
      } else {
        const mayStart: boolean = reading.isCrowded || !isInName || !isLetter(character);
        const found: [Token, number] | undefined = mayStart
          ? this.#keywordAt(typed, capitals, at, startsStatement, reading)
          : undefined;
        const code = found?.[0].code ?? codes.charCodeAt(at);
        const symbol = dialect.symbols[code] ?? '';
        emit(code, found?.[1] ?? at + 1);
        if (symbol === 'REM' && startsStatement) {
          if (found && typed[at] === ' ') at++;
          while (at < codes.length) emit(codes.charCodeAt(at), at + 1);
        }
        isInName = !found && (isLetter(character) || (isInName && isDigit(character)));
        if (found || character !== ESCAPED || dialect.tokenAt[code])
          startsStatement = symbol === 'THEN' || symbol === ':';
      }
    }
    return line;
  }

  #keywordAt(
    typed: string,
    capitals: string,
    at: number,
    startsStatement: boolean,
    reading: Reading,
  ): [Token, number] | undefined {
    for (const [spelling, token] of this.#spellings.get(capitals.charAt(at)) ?? []) {
      const end = endOf(spelling, capitals, at);
      if (end === undefined) continue;
      const isStatement = this.#dialect.forms.has(token.name);
      if (startsStatement && isStatement) return [token, end];
      if (isStatement && !ALSO_WITHIN.includes(token.name)) continue;
      const runsOn = isLetter(spelling.slice(-1)) && isLetter(typed.charAt(end));
      const word = /^[a-z0-9]*/i.exec(typed.slice(at, at + 40))?.[0] ?? '';
      if ((reading.isCrowded || !runsOn) && !reading.names?.has(word)) return [token, end];
    }
    return undefined;
  }
}

/** The words that LET gives a number to, which must be variables whatever they look like. */
export function namesIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(/\bLET +([a-z][a-z0-9]{1,30}) *=/gi), (match) => match[1] ?? ''));
}
