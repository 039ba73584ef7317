// The text of a listing, before any BASIC is understood: its lines, comments and labels, and its escapes.

import { quote } from '../../../emulator/index.ts';
import { SyntaxFault } from '../syntax/scanner.ts';
import { type Draft, ESCAPED } from '../syntax/tokenise.ts';
import type { EscapeReader, Notation } from './formats.ts';

/** A line of BASIC, which may have been joined from several lines of the file. */
export interface TextLine {
  readonly text: string;
  /** The file's line, and the offsets in `text` at which each later one starts. */
  readonly line: number;
  readonly joins: readonly number[];
}

/** Undoes what word processors and web pages do to a listing. Each character stays in its column. */
export function straighten(text: string): string {
  return text
    .replace(/[“”„″]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–—‑]/g, '-')
    .replace(/[^\S\n]/g, ' ');
}

/** A line that ends in a backslash goes on in the next. */
export function* linesOf(text: string): Generator<TextLine> {
  const rows = text.split('\n');
  for (let row = 0; row < rows.length; row++) {
    const line = row + 1;
    const joins: number[] = [];
    let joined = '';
    for (;;) {
      const part = (rows[row] ?? '').trimEnd();
      let backslashes = 0;
      while (part[part.length - 1 - backslashes] === '\\') backslashes++;
      const goesOn = backslashes % 2 === 1 && (joined !== '' || !part.trimStart().startsWith('#'));
      joined += goesOn ? part.slice(0, -1) : part;
      if (!goesOn || row + 1 === rows.length) break;
      joins.push(joined.length);
      row++;
    }
    if (joined.trim() !== '') yield { text: joined, line, joins };
  }
}

export function placeIn({ line, joins }: TextLine, offset: number): { line: number; column: number } {
  const earlier = joins.filter((start) => start <= offset);
  return { line: line + earlier.length, column: offset - (earlier.at(-1) ?? 0) + 1 };
}

/**
 * zmakebas and zxtext2p let a listing do without line numbers, and jump to labels: `@loop:` and `GOTO @loop`. This
 * numbers such a listing. The number goes in `numbers`, so that the text keeps its columns as far as it can.
 */
export function numberByLabels(lines: readonly TextLine[]): { line: TextLine; number: number }[] {
  const labels = new Map<string, number>();
  const numbered: { line: TextLine; number: number }[] = [];
  for (const line of lines) {
    const number = 10 + 2 * numbered.length;
    const [label = '', name] = LABEL.exec(line.text) ?? [];
    if (name !== undefined) labels.set(name, number);
    const text = ' '.repeat(label.length) + line.text.slice(label.length);
    if (text.trim() !== '') numbered.push({ line: { ...line, text }, number });
  }
  const resolve = (whole: string, name?: string): string => `${labels.get(name ?? '') ?? whole}`.padEnd(whole.length);
  return numbered.map(({ line, number }) => ({
    line: { ...line, text: line.text.replace(/"[^"]*"|@(\w+)/g, resolve) },
    number,
  }));
}

export const LABEL = /^ *@(\w+):/;

/** A draft that knows where in the text each of its codes came from. The last offset is the text's end. */
export interface PlacedDraft extends Draft {
  readonly offsets: readonly number[];
  /** The first thing that the machine has no code for. It is drafted as a question mark. */
  readonly stranger?: { readonly fault: SyntaxFault; readonly index: number };
}

export function draftOf(text: string, from: number, notation: Notation, escapeAt: EscapeReader): PlacedDraft {
  let [codes, typed] = ['', ''];
  let stranger: PlacedDraft['stranger'];
  const offsets: number[] = [];
  for (let at = from; at < text.length; ) {
    const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
    const escaped = escapeAt(text, at);
    let known = escaped?.[0] ?? (character === '\\' ? undefined : notation.codesOf(character));
    if (known === undefined) {
      const what =
        character === '\\'
          ? `the escape ${text
              .slice(at, at + 3)
              .replace(/[^ -~]/g, '?')
              .trimEnd()}`
          : quote(character);
      stranger ??= { fault: new SyntaxFault(`the machine has no character for ${what}`, at), index: codes.length };
      known = notation.codesOf('?') ?? '';
    }
    codes += known;
    typed += !escaped && known.length === 1 && character.length === 1 ? character : ESCAPED.repeat(known.length);
    for (let each = 0; each < known.length; each++) offsets.push(at);
    at = Math.min(text.length, escaped?.[1] ?? at + character.length);
  }
  return { codes, typed, offsets: [...offsets, text.length], stranger };
}
