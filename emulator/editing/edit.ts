// What the tools that rewrite a tape have in common, and the two simple ones: `trim` and `resync`.

import type { Cartridge } from '../core/power-on.ts';
import { Deck } from '../deck/deck.ts';
import { InkeyError, InputError } from '../errors.ts';
import { ownTape, type Tape } from '../tape/tape.ts';
import { plural } from '../text/words.ts';
import { withTrueMarks } from './rehearsal.ts';
import { newRow, type Row, rejoin, rowsOf, tapesOf, writeRows } from './rows.ts';

export interface Edit {
  readonly text: string;
  /** What was done, for the user. */
  readonly summary: string;
}

export const isMark = (row: Row): boolean => row.line?.type === 'sync';

export function commandsIn(rows: readonly Row[]): number {
  return rows.filter(({ line }) => line).length;
}

/** Why one tape fails, if it does. Its marks are checked. */
export function failureOf(cartridge: Cartridge, tape: Tape): InkeyError | undefined {
  const deck = Deck.replayWith(cartridge, { ...tape, later: undefined });
  try {
    deck.seek();
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
  return deck.failure;
}

/** Throws if any other check fails, since marks would then vouch for a run that is wrong. */
export function resyncTape(cartridge: Cartridge, recording: Tape): Edit {
  let [marks, changed] = [0, 0];
  const texts = tapesOf(recording).map((tape) => {
    const given = rowsOf(tape);
    const before = given.some(isMark) || tape.headerOnly ? given : [...given, newRow('sync 00000000')];
    const { rows, failure } = withTrueMarks(cartridge, tape, before);
    if (failure) throw failure;
    const hashOf = (row: Row | undefined): string => (row?.line?.type === 'sync' ? row.line.hash : '');
    marks += rows.filter(isMark).length;
    changed += rows.filter((row, at) => hashOf(row) !== hashOf(before[at])).length;
    return writeRows(tape, rows);
  });
  return { text: rejoin(recording, texts), summary: `${changed} of ${plural(marks, 'mark')} changed` };
}

/** Keeps a recording up to a frame, which counts on from one of its tapes to the next. */
export function trimTape(cartridge: Cartridge, recording: Tape, frame: number): Edit {
  const deck = Deck.replayWith(cartridge, recording);
  const length = (frames: number): string => `${plural(frames, 'frame')} (${(frames / deck.frameRate).toFixed(1)} s)`;
  deck.seek(frame);
  if (deck.frame < frame)
    throw new InputError(`there is nothing to cut: it lasts only ${length(deck.frame)}`, { file: recording.file });
  deck.goLive();
  const kept = tapesOf(recording).slice(0, deck.earlier.length + 1);
  const last = kept.pop() as Tape;
  // The deck keeps what it has played, spells out a line that is half played, and ends with a mark.
  const played = rowsOf(ownTape(deck.tape(), last.file, deck.rom));
  const wasMarked = rowsOf(last).some(isMark);
  const endsTwice = played.slice(-2).filter(isMark).length === 2;
  const { rows } = withTrueMarks(cartridge, last, wasMarked && !endsTwice ? played : played.slice(0, -1));
  const text = rejoin(recording, [...kept.map((tape) => tape.text), writeRows(last, rows)]);
  return { text, summary: `cut to ${length(frame)}` };
}

/** The same input, for a game that has changed since. Whatever would hold it to its old behaviour is left out. */
export function withoutChecks(recording: Tape): string {
  const isCheck = (row: Row): boolean => isMark(row) || row.line?.type.startsWith('expect') === true;
  const texts = tapesOf(recording).map((tape) =>
    writeRows(
      tape,
      rowsOf(tape).filter((row) => !isCheck(row)),
    ),
  );
  return rejoin(recording, texts);
}
