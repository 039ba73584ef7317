// Splits the line-based formats (tapes, chains) into words: `#` comments, and strings quoted as in JSON.

import { InputError, type Place } from '../errors.ts';
import { quote } from './words.ts';

export interface Word {
  readonly text: string;
  readonly quoted: boolean;
}

const OPENERS = '"“„”';

function endOfString(line: string, start: number): number {
  // A string that opens with a curly quote may close with one. Between straight quotes, a curly one is just text.
  const closers = line[start] === '"' ? '"' : '"“”';
  for (let at = start + 1; at < line.length; at++) {
    if (line[at] === '\\') at++;
    else if (closers.includes(line.charAt(at))) return at;
  }
  return -1;
}

function unquote(inside: string, place: Place): string {
  try {
    return JSON.parse(`"${inside.replaceAll('\t', '\\t')}"`);
  } catch {
    throw new InputError(
      `${quote(inside)} has a bad escape or a control character; a backslash is written \\\\`,
      place,
    );
  }
}

function isSpace(line: string, at: number): boolean {
  const code = line.charCodeAt(at);
  return code === 32 || ((code < 32 || code > 126) && /\s/.test(line.charAt(at)));
}

/** The words of a line, up to its comment. `most` stops early, for a caller that reads the rest its own way. */
export function splitWords(
  line: string,
  place: Place,
  most = Number.POSITIVE_INFINITY,
): { words: Word[]; end: number } {
  const words: Word[] = [];
  let at = 0;
  while (words.length < most) {
    while (at < line.length && isSpace(line, at)) at++;
    if (at === line.length || line[at] === '#') break;
    const start = at;
    if (OPENERS.includes(line.charAt(start))) {
      at = endOfString(line, start) + 1;
      if (at === 0) throw new InputError(`the string ${quote(line.slice(start + 1))} has no closing quote`, place);
      words.push({ text: unquote(line.slice(start + 1, at - 1), place), quoted: true });
    } else {
      while (at < line.length && !isSpace(line, at)) at++;
      words.push({ text: line.slice(start, at), quoted: false });
    }
  }
  return { words, end: at };
}
