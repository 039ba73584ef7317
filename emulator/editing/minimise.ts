// Finds a short tape that fails as a long one does. It removes ever smaller runs of lines, and keeps each removal after
// which the failure is still the same. That is Zeller's delta debugging.

import type { Cartridge } from '../core/power-on.ts';
import { InputError, messageOf, RomError } from '../errors.ts';
import { isCheck } from '../tape/commands.ts';
import type { Tape } from '../tape/tape.ts';
import { plural } from '../text/words.ts';
import { commandsIn, type Edit, failureOf } from './edit.ts';
import { Rehearsal } from './rehearsal.ts';
import { merged, newRow, pressRow, type Row, rowsOf, tapesOf, writeRows } from './rows.ts';
import { tidyRows } from './tidy.ts';

export interface MinimiseOptions {
  /** Once it says no, the shortest tape so far is the answer. */
  readonly hasTime?: () => boolean;
  /** Runs one trial. A tape that nobody has played may send a game into a loop; then this should give undefined. */
  readonly guard?: (trial: () => boolean) => boolean | undefined;
}

/** Most lines are about to go, so little is spent on tidying them. */
const FIRST_TIDY_TRIALS = 60;

/** A command, after the comments that stand above it. They stay or go together. */
type Unit = readonly Row[];
type Test = (units: readonly Unit[]) => boolean;

/**
 * What makes two failures the same. For a crash it is the error. For a check it is the row and the screen too, since
 * even an empty tape lacks what an `expect` looks for.
 */
function signatureOf(rehearsal: Rehearsal): string | undefined {
  const { failure, failedRow } = rehearsal;
  if (!failure) return undefined;
  if (failure instanceof RomError) return `crash ${messageOf(failure.cause)}`;
  const reason = failedRow?.line?.type === 'expect-no' ? '' : failure.reason.replace(/ \(frame \d+\)\. /, ' ');
  return `${failedRow?.number} ${reason}`;
}

function unitsOf(rows: readonly Row[]): Unit[] {
  const units: Unit[] = [];
  let comments: Row[] = [];
  for (const row of rows) {
    const isPlain = !row.text.includes('#');
    if (!row.line) comments.push(...(isPlain ? [] : [row]));
    // Typing comes apart into its keys. New rows are ones that `merged` may join again.
    else if (row.line.type === 'taps' && isPlain)
      units.push(...row.line.keys.map((key) => [...comments.splice(0), pressRow(key)]));
    else units.push([...comments, row.line.type === 'wait' && isPlain ? newRow(row.text) : row]);
    if (row.line) comments = [];
  }
  return units;
}

function withoutRuns(given: readonly Unit[], fails: Test): readonly Unit[] {
  let units = given;
  for (let size = Math.ceil(units.length / 2); size > 0; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
    // A short run is tried at every place, since lines that only go together, such as a letter and its Backspace, may be anywhere.
    for (let end = units.length; end > 0; ) {
      const start = Math.max(0, end - size);
      const fewer = units.toSpliced(start, end - start);
      const isGone = fails(fewer);
      if (isGone) units = fewer;
      end = isGone || size > 4 ? start : end - 1;
    }
  }
  return units;
}

function withShorterWaits(given: readonly Unit[], fails: Test): readonly Unit[] {
  let units = given;
  for (const [at, unit] of given.entries()) {
    const { line, number } = unit.at(-1) as Row;
    if (line?.type !== 'wait' || !('frames' in line.duration) || number !== undefined) continue;
    for (let [least, enough] = [1, line.duration.frames]; least < enough; ) {
      const frames = Math.floor((least + enough) / 2);
      const shorter = units.with(at, unit.with(-1, newRow(`wait ${frames}`)));
      if (fails(shorter)) [units, enough] = [shorter, frames];
      else least = frames + 1;
    }
  }
  return units;
}

/** Each tape of a recording starts from power-on, so the one that fails is all that is needed. */
function failingTape(cartridge: Cartridge, recording: Tape): Tape {
  for (const tape of tapesOf(recording)) {
    const failure = failureOf(cartridge, tape);
    if (failure?.code === 'out-of-sync') {
      const reason =
        'it is out of sync here, and a mark holds only for all of the input before it, so none can be removed';
      throw new InputError(`${reason}. "inkey replay" says what differs`, failure.place);
    }
    if (failure) return tape;
  }
  throw new InputError('it does not fail, so there is nothing to minimise; end it with an "expect" that fails', {
    file: recording.file,
  });
}

export function minimiseTape(cartridge: Cartridge, recording: Tape, options: MinimiseOptions = {}): Edit {
  const { hasTime = () => true, guard = (trial) => trial() } = options;
  const tape = failingTape(cartridge, recording);
  const play = (rows: readonly Row[]): Rehearsal => new Rehearsal(cartridge, tape, rows).runTo();
  const given = rowsOf(tape);
  const first = play(given);
  const signature = signatureOf(first);
  const failsAlike = (rows: readonly Row[]): boolean => guard(() => signatureOf(play(rows)) === signature) === true;
  const fails: Test = (units) => hasTime() && failsAlike(units.flat());

  const end = first.failedRow ? given.indexOf(first.failedRow) + 1 : given.length;
  const isNeeded = (row: Row): boolean =>
    row === first.failedRow || !row.line || !(isCheck(row.line) || row.line.type === 'shot');
  // Tidying first makes a press and its release one line, which halves the work and reads better.
  let rows = given.slice(0, end).filter(isNeeded);
  let trials = 0;
  const tidied = tidyRows(cartridge, tape, rows, { hasTime: () => trials++ < FIRST_TIDY_TRIALS && hasTime() });
  if (failsAlike(tidied)) rows = tidied;
  for (let count = Number.POSITIVE_INFINITY; commandsIn(rows) < count && hasTime(); ) {
    count = commandsIn(rows);
    const shorter = withShorterWaits(withoutRuns(unitsOf(rows), fails), fails);
    rows = tidyRows(cartridge, tape, merged(shorter.flat()), { hasTime });
  }
  if (signature === undefined || !failsAlike(rows))
    throw new InputError('it does not fail in the same way each time, so it cannot be minimised', { file: tape.file });
  const before = tapesOf(recording).reduce((sum, each) => sum + commandsIn(rowsOf(each)), 0);
  const how = play(rows)
    .failure?.reason.split('\n', 1)
    .join()
    .replace(/\. The screen says:$/, '');
  const summary = `from ${plural(before, 'line')} to ${commandsIn(rows)}, failing as before: ${how}`;
  return { text: writeRows(tape, [newRow(''), ...rows]), summary };
}
