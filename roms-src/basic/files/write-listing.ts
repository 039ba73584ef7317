// Writes a program as text that reads back as the same program. Anything that plain text would lose is written as
// an escape: a graphic, a token within a string, a variable whose name looks like a keyword.

import { type Codes, char } from '../codes.ts';
import { NUMBER_SIZE } from '../numbers/five-bytes.ts';
import { linesIn, textOf } from '../syntax/lines.ts';
import { bytesAfterControl, isLetter } from '../syntax/scanner.ts';
import { check, LineParser } from '../syntax/statements.ts';
import type { Formats, SavedProgram } from './formats.ts';
import { LineReader } from './read-listing.ts';

const numbered = (codes: Codes): string => Array.from(codes, (each) => `\\{${each.charCodeAt(0)}}`).join('');

/** A string's characters, as they are written between quotes. */
export function writeCharacters({ dialect, notation }: Formats, codes: Codes): string {
  const written = Array.from(codes, (each) => {
    const code = each.charCodeAt(0);
    return notation.escapeFor(code) ?? (dialect.tokenAt[code] ? undefined : dialect.characters[code]) ?? numbered(each);
  });
  return written.join('');
}

/** With `guardsNames`, every letter of a name is escaped, so that none can be taken for part of a keyword. */
function writeStatements(formats: Formats, text: Codes, guardsNames: boolean): string {
  const { dialect } = formats;
  const honest = new Set(check(dialect, text, true).marked.flatMap(({ at, isHonest }) => (isHonest ? [at] : [])));
  let [written, isQuoted] = ['', false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const token = isQuoted ? undefined : dialect.tokenAt[code];
    const symbol = dialect.symbols[code] ?? '';
    if (code === dialect.numberMark && !isQuoted) {
      if (!honest.has(at)) written += numbered(text.slice(at, at + 1 + NUMBER_SIZE));
      at += NUMBER_SIZE;
    } else if (dialect.isExtended && bytesAfterControl(code) > 0) {
      written += numbered(text.slice(at, at + 1 + bytesAfterControl(code)));
      at += bytesAfterControl(code);
    } else if (token) {
      const wouldJoin = isLetter(token.text.charAt(0)) && /[a-z]/i.test(written.slice(-1));
      written += `${(token.spaceBefore && /\S/.test(written.slice(-1))) || wouldJoin ? ' ' : ''}${token.text}${token.spaceAfter ? ' ' : ''}`;
      if (token.name === 'REM') return written + writeCharacters(formats, text.slice(at + 1));
    } else if (isQuoted || symbol !== ' ') {
      written +=
        guardsNames && !isQuoted && isLetter(symbol) ? numbered(char(code)) : writeCharacters(formats, char(code));
      if (symbol === '"') isQuoted = !isQuoted;
    }
  }
  return written.trimEnd();
}

/** What a line does, whatever its spaces and the last bits of its numbers. */
function meaningOf({ dialect }: Formats, text: Codes): string {
  return JSON.stringify(new LineParser(dialect, text, true).statements(), (field, value) => {
    if (field === 'start') return undefined;
    return typeof value === 'number' ? value.toPrecision(6) : value;
  });
}

export function writeListing(formats: Formats, { lines, start }: SavedProgram): string {
  const stored = linesIn(lines).map((line) => ({ number: line.number, text: textOf(lines, line) }));
  const plain = stored.map(({ text }) => writeStatements(formats, text, false));
  const reader = new LineReader(formats, plain.join('\n'));
  const written = stored.map(({ number, text }, index) => {
    let statements = plain[index] ?? '';
    const readBack = reader.read(statements, 0);
    const isSame = typeof readBack === 'string' && meaningOf(formats, readBack) === meaningOf(formats, text);
    if (!isSame && !check(formats.dialect, text, true).fault) statements = writeStatements(formats, text, true);
    // A space at the end of a REM would be trimmed, unless it is only the one that follows the keyword.
    const kept = statements.replace(/(?<!REM|\\[ '.:]?) $/, numbered(formats.dialect.encode(' ')));
    return `${number} ${kept}`.trimEnd();
  });
  return [...(start === undefined ? [] : [`# Auto ${start}`]), ...written, ''].join('\n');
}
