// Divides a line of a listing into the parts that an editor colours.

import type { Span } from '../../../emulator/index.ts';
import { isDigit, isLetter } from '../syntax/scanner.ts';
import { check } from '../syntax/statements.ts';
import type { Tokeniser } from '../syntax/tokenise.ts';
import type { Formats } from './formats.ts';
import { draftOf, straighten } from './listing-text.ts';
import { LINE_NUMBER, NOT_BASIC } from './read-listing.ts';

export function spansOf({ dialect, notation }: Formats, tokeniser: Tokeniser, line: string): Span[] {
  const text = straighten(line);
  if (NOT_BASIC.test(text.trimEnd())) return [{ kind: 'comment', start: 0, end: text.length }];
  const [{ length: from } = '', digits = ''] = LINE_NUMBER.exec(text) ?? [];
  const spans: Span[] = from === 0 ? [] : [{ kind: 'line-number', start: from - digits.length, end: from }];
  const draft = draftOf(text, from, notation, notation.escapesOf(text));
  const { codes, origins } = tokeniser.best(draft, (each) => check(dialect, each).fault);

  let within: Span['kind'] | 'name' | undefined;
  origins.forEach((origin, index) => {
    const code = codes.charCodeAt(index);
    const symbol = dialect.symbols[code] ?? '';
    let kind = within;
    if (within === 'string') within = symbol === '"' ? undefined : within;
    else if (within !== 'comment') {
      if (dialect.tokenAt[code]) kind = 'keyword';
      else if (symbol === '"') kind = 'string';
      else if (isLetter(symbol)) kind = within === 'number' && /e/i.test(symbol) ? 'number' : 'name';
      else if (isDigit(symbol) || symbol === '.') kind = within === 'name' ? 'name' : 'number';
      else kind = undefined;
      within = symbol === 'REM' ? 'comment' : kind;
    }
    if (kind === undefined || kind === 'name') return;
    const [start = 0, end = 0] = origin.map((at) => draft.offsets[at]);
    const last = spans.at(-1);
    if (last?.kind === kind && last.end === start) spans[spans.length - 1] = { ...last, end };
    else spans.push({ kind, start, end });
  });
  return spans;
}
