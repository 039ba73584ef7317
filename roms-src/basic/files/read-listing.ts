// Reads a listing into a program, as if each of its lines were typed in. It goes on past a faulty line, so that
// one reading finds them all.

import { type Fault, plural } from '../../../emulator/index.ts';
import { bytesOf, type Codes } from '../codes.ts';
import { LAST_LINE, storedLine } from '../syntax/lines.ts';
import { SyntaxFault } from '../syntax/scanner.ts';
import { check } from '../syntax/statements.ts';
import { namesIn, Tokeniser } from '../syntax/tokenise.ts';
import type { EscapeReader, Formats, SavedProgram } from './formats.ts';
import { variableOfHeader } from './header-variables.ts';
import { draftOf, LABEL, linesOf, numberByLabels, placeIn, straighten, type TextLine } from './listing-text.ts';

export type ListingOrFaults =
  | { readonly program: SavedProgram; readonly faults?: undefined }
  | { readonly program?: undefined; readonly faults: readonly Fault[]; readonly isForeign: boolean };

export const NOT_A_PROGRAM = 'this is not a BASIC listing, a ZX81 .P file or a Spectrum .TAP file';
const MOST_FAULTS = 1000;

export const LINE_NUMBER = /^ *(\d+)/;
/** Comments, and the header that BASin writes. */
export const NOT_BASIC = /^ *(?:#|Check +[\da-f]+$|Auto +\d+$|Var +\w[\w ]*\$?:)/i;
const START = /^ *(?:# *)?Auto +(\d+)$/i;

export class LineReader {
  readonly #formats: Formats;
  readonly #tokeniser: Tokeniser;
  readonly #escapeAt: EscapeReader;
  readonly #names: ReadonlySet<string>;

  constructor(formats: Formats, listing: string) {
    this.#formats = formats;
    this.#tokeniser = new Tokeniser(formats.dialect);
    this.#escapeAt = formats.notation.escapesOf(listing);
    this.#names = namesIn(listing);
  }

  /** The stored form of the statements that start at an offset. A fault's place is an offset in the text. */
  read(text: string, from: number): Codes | SyntaxFault {
    const { dialect, notation } = this.#formats;
    const draft = draftOf(text, from, notation, this.#escapeAt);
    const { codes, origins } = this.#tokeniser.best(draft, (line) => check(dialect, line).fault, this.#names);
    const parser = check(dialect, codes);
    const { fault } = parser;
    const faultAt = fault && (draft.offsets[origins[fault.at]?.[0] ?? draft.codes.length] ?? from);
    // A comment does no harm with a question mark in it, so a strange character is let pass there.
    const remark = origins[codes.indexOf(String.fromCharCode(dialect.codeOf('REM') ?? 0))]?.[0] ?? draft.codes.length;
    const { stranger } = draft;
    if (stranger && stranger.index < remark && stranger.fault.at <= (faultAt ?? text.length)) return stranger.fault;
    return fault && codes !== '' ? new SyntaxFault(fault.message, faultAt ?? from) : parser.stored;
  }

  /** The codes of a piece of text, as if it were within quotes. */
  characters(text: string): Codes {
    return draftOf(text, 0, this.#formats.notation, this.#escapeAt).codes;
  }
}

/** Each line with its number, if it has one, and the offset at which its statements start. */
function numbered(lines: readonly TextLine[]): { line: TextLine; number?: number; from: number }[] {
  const hasLabels = lines.some(({ text }) => LABEL.test(text)) && !lines.some(({ text }) => LINE_NUMBER.test(text));
  if (hasLabels) return numberByLabels(lines).map((each) => ({ ...each, from: 0 }));
  return lines.map((line) => {
    const match = LINE_NUMBER.exec(line.text);
    return { line, number: match ? Number(match[1]) : undefined, from: match?.[0].length ?? 0 };
  });
}

export function readListing(formats: Formats, untidy: string): ListingOrFaults {
  const { dialect } = formats;
  const all = [...linesOf(straighten(untidy))];
  const header = all.filter(({ text }) => NOT_BASIC.test(text));
  const body = numbered(all.filter(({ text }) => !NOT_BASIC.test(text)));
  const withNumbers = body.filter(({ number }) => number !== undefined).length;
  if (withNumbers === 0 || withNumbers < body.length / 4) {
    return {
      faults: [{ message: body.length === 0 ? 'there is no program in this file' : NOT_A_PROGRAM }],
      isForeign: true,
    };
  }

  const reader = new LineReader(formats, body.map(({ line }) => line.text).join('\n'));
  const stored = new Map<number, Codes>();
  const faults: Fault[] = [];
  let [size, variables] = [0, ''];
  const refuse = (line: TextLine, { at, message }: SyntaxFault): void =>
    void faults.push({ ...placeIn(line, at), message });

  for (const line of header.filter(({ text }) => /^ *Var /i.test(text))) {
    const variable = variableOfHeader(dialect, line.text, (text) => reader.characters(text));
    if (variable === undefined) refuse(line, new SyntaxFault('this variable cannot be read', 0));
    else variables += variable;
    if (variables.length > dialect.room || faults.length >= MOST_FAULTS) break;
  }
  for (const { line, number, from } of body) {
    if (size + variables.length > dialect.room || faults.length >= MOST_FAULTS) break;
    const indent = line.text.length - line.text.trimStart().length;
    if (number === undefined || number > LAST_LINE) {
      refuse(line, new SyntaxFault(`a line starts with its number, from 1 to ${LAST_LINE}`, indent));
      continue;
    }
    const text = reader.read(line.text, from);
    if (text instanceof SyntaxFault) refuse(line, text);
    else {
      // As on the machines, a number given again replaces its line, and a bare number deletes it.
      const codes = text === '' ? '' : storedLine(dialect, number, text);
      size += codes.length - (stored.get(number)?.length ?? 0);
      stored.set(number, codes);
    }
  }
  if (size + variables.length > dialect.room) {
    faults.push({ message: `the program does not fit: the machine has room for ${plural(dialect.room, 'byte')}` });
  } else if (faults.length >= MOST_FAULTS) faults.push({ message: 'there are too many faults to go on' });
  if (faults.length > 0) return { faults, isForeign: false };

  const inOrder = [...stored].sort(([a], [b]) => a - b).map(([, codes]) => codes);
  const start = header.map(({ text }) => Number(START.exec(text)?.[1])).find((number) => number <= LAST_LINE);
  return { program: { lines: bytesOf(inOrder.join('')), variables: bytesOf(variables), start } };
}
