// A tape's body as a list of rows, for the tools that rewrite it. A row is a line of text, which may be a comment or
// blank. The header, and any row that a tool leaves alone, is written back just as it was.

import type { Key } from '../core/keys.ts';
import type { Line } from '../tape/commands.ts';
import { parseLine } from '../tape/grammar.ts';
import { readParts } from '../tape/read-marks.ts';
import type { Tape } from '../tape/tape.ts';
import { writeRecording } from '../tape/write.ts';
import { writeString, writeWord } from '../text/lines.ts';

export interface Row {
  readonly text: string;
  readonly line: Line | undefined;
  /** Its line number in the tape. A row that a tool has made has none. */
  readonly number?: number;
}

const LONGEST_TYPING = 60;

export function newRow(text: string): Row {
  return { text, line: parseLine(text, { file: 'tape' }) };
}

/** The parts of marks are left out, since they are written afresh with their marks. */
export function rowsOf({ text, body, file }: Tape): Row[] {
  const rest = text.slice(body.offset).trimEnd();
  return (rest === '' ? [] : rest.split('\n')).flatMap((own, at) => {
    const number = body.line + at + 1;
    return readParts(own) ? [] : { text: own, line: parseLine(own, { file, line: number }), number };
  });
}

export function headerText({ text, body }: Tape): string {
  return text.slice(0, body.offset).replace(/\n?$/, '\n');
}

export function writeRows(tape: Tape, rows: readonly Row[]): string {
  // At the very start these two would be read as header lines.
  const first = rows.find(({ line }) => line)?.line?.type;
  const isHeaderLike = first === 'file' || first === 'clock';
  return headerText(tape) + (isHeaderLike ? 'wait 0\n' : '') + rows.map(({ text }) => `${text}\n`).join('');
}

export function tapesOf(recording: Tape): Tape[] {
  return [recording, ...(recording.later ?? [])];
}

/** New texts for a recording's tapes, under whatever stood before its first. */
export function rejoin({ opening }: Tape, tapes: readonly string[]): string {
  return opening ? opening + tapes.map((tape) => `${tape.trimEnd()}\n`).join('\n') : writeRecording(tapes);
}

/** How `type` spells a key, if it can. */
export function typedAs(key: Key): string | undefined {
  if (key === 'Space') return ' ';
  if (key === 'Enter') return '\n';
  return /^\P{M}$/u.test(key) ? key : undefined;
}

export function pressRow(key: Key): Row {
  return newRow(`press ${writeWord(key)}`);
}

/** One row that does just what two in turn do, if there is one. */
function joined({ line: first, text }: Row, { line: second, text: again }: Row): Row | undefined {
  if (first?.type === 'wait' && second?.type === 'wait' && 'frames' in first.duration && 'frames' in second.duration)
    return newRow(`wait ${first.duration.frames + second.duration.frames}`);
  if (text === again && text.startsWith('click ')) return newRow(`double-${text}`);
  if (first?.type !== 'taps' || second?.type !== 'taps') return undefined;
  const characters = [...first.keys, ...second.keys].map(typedAs);
  const isTyping =
    first.keys.at(-1) !== 'Enter' && !characters.includes(undefined) && characters.length <= LONGEST_TYPING;
  return isTyping ? newRow(`type ${writeString(characters.join(''))}`) : undefined;
}

/**
 * Joins new rows where it can: waits into one, presses into `type`, and two clicks into `double-click`. A mark that
 * stood between the two then follows them, and has to be made again.
 */
export function merged(rows: readonly Row[]): Row[] {
  const result: Row[] = [];
  for (const row of rows) {
    const at = result.at(-1)?.line?.type === 'sync' && row.line?.type !== 'wait' ? -2 : -1;
    const last = result.at(at);
    const both = last && last.number === undefined && row.number === undefined ? joined(last, row) : undefined;
    if (both) result.splice(at, 1, both);
    else result.push(row);
  }
  return result;
}
