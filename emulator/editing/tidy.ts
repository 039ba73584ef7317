// Rewrites a recording's raw edges as `press`, `type`, `click` and `drag`. Every change is tried, and is kept only if
// the run is the same: in its state, text and random numbers before each action, and in its pixels and disk too at each
// shot and at the end.

import type { Point } from '../core/geometry.ts';
import { HASH_START, hashNumber, hashOfText } from '../core/hash.ts';
import type { Kernel } from '../core/kernel.ts';
import type { Cartridge } from '../core/power-on.ts';
import { glide } from '../deck/gestures.ts';
import { CheckError } from '../errors.ts';
import { readTape, type Tape } from '../tape/tape.ts';
import { writeLine } from '../tape/write.ts';
import { splitWords } from '../text/split-words.ts';
import { plural } from '../text/words.ts';
import { commandsIn, type Edit, failureOf, isMark } from './edit.ts';
import { Rehearsal, withTrueMarks } from './rehearsal.ts';
import { type Action, actionsIn, type Rewording, type Timed } from './rewordings.ts';
import { merged, newRow, type Row, rejoin, rowsOf, tapesOf, writeRows } from './rows.ts';

export interface TidyOptions {
  /** Keeps every edge on its frame. */
  readonly exact?: boolean;
  /** Once it says no, whatever has not been tried stays raw. */
  readonly hasTime?: () => boolean;
}

const isEdge = ({ line }: Row): boolean => /^(move|(key|button)-(down|up))$/.test(line?.type ?? '');

function plainFrames({ line }: Row): number {
  return line?.type === 'wait' && 'frames' in line.duration ? line.duration.frames : 0;
}

/** A link has glides for its moves. Spelt out again, they can become part of a click or a drag. */
function withoutGlides(rows: readonly Row[]): Row[] {
  let pointer: Point | undefined;
  return rows.flatMap((row) => {
    const { line } = row;
    if (line?.type === 'move') pointer = line;
    else if (line?.type === 'click' || line?.type === 'drag') pointer = undefined;
    if (line?.type !== 'glide' || !pointer) return row;
    const spelt = row.text.includes('#') ? [newRow(row.text.slice(row.text.indexOf('#')))] : [];
    for (const leg of line.legs) {
      for (const step of glide(pointer, leg)) {
        if (typeof step !== 'number' && step.type === 'move') pointer = step;
        spelt.push(newRow(typeof step === 'number' ? `wait ${step}` : writeLine(step).trimEnd()));
      }
    }
    return spelt;
  });
}

/** Every row but the plain waits, and how long those add up to. A comment on a row that may go gets its own row. */
function timelineOf(rows: readonly Row[]): { timeline: Timed[]; length: number } {
  const timeline: Timed[] = [];
  let time = 0;
  const add = (row: Row): number => timeline.push({ row, time, order: timeline.length });
  for (const row of rows) {
    const frames = plainFrames(row);
    const end =
      (frames > 0 || isEdge(row)) && row.text.includes('#')
        ? splitWords(row.text, { file: 'tape' }).end
        : row.text.length;
    if (end < row.text.length) add(newRow(row.text.slice(end)));
    if (frames === 0) add(end < row.text.length ? { ...row, text: row.text.slice(0, end).trimEnd() } : row);
    time += frames;
  }
  return { timeline, length: time };
}

/** Plays the tape, and calls `look` just before each of these rows. */
type Probe = (rows: readonly Timed[], look: (timed: Timed, kernel: Kernel) => void) => void;

/** Only playing can tell where the pointer is before a stretch of edges, since a row may have clicked on a label. */
function actionsOn(timeline: readonly Timed[], exact: boolean, probe: Probe): Action[] {
  const stretches: Timed[][] = [[]];
  for (const timed of timeline) {
    if (isEdge(timed.row)) stretches.at(-1)?.push(timed);
    else if (timed.row.line && !isMark(timed.row)) stretches.push([]);
  }
  const pointers = new Map<Timed | undefined, Point | undefined>();
  const starts = stretches.flatMap((edges) => edges.slice(0, 1));
  probe(starts, (start, { input }) => pointers.set(start, input.pointer));
  return stretches.flatMap((edges) => actionsIn(edges, pointers.get(edges[0]), exact));
}

/** A row whose time falls within a new gesture comes just after it, and the next wait is that much shorter. */
function reworded(timeline: readonly Timed[], length: number, rewordings: readonly Rewording[]): Row[] {
  const dropped = new Set(rewordings.flatMap(({ drops }) => drops));
  const all = [...timeline.filter((timed) => !dropped.has(timed)), ...rewordings.flatMap(({ adds }) => adds)];
  const rows: Row[] = [];
  let now = 0;
  const waitUntil = (time: number): void => {
    if (time > now) rows.push({ text: `wait ${time - now}`, line: { type: 'wait', duration: { frames: time - now } } });
    now = Math.max(now, time);
  };
  for (const { row, time, frames = 0 } of all.sort((a, b) => a.time - b.time || a.order - b.order)) {
    waitUntil(time);
    rows.push(row);
    now += frames;
  }
  waitUntil(length);
  return rows;
}

function glance(kernel: Kernel): unknown[] {
  return [kernel.clock.frame, kernel.game.state(), kernel.display.lines(), kernel.syncParts().random];
}

function stare(kernel: Kernel): unknown[] {
  const { pixels, palette } = kernel.display.picture();
  const files = Array.from(kernel.drive.files, ([name, bytes]) => [name, bytes.reduce(hashNumber, HASH_START)]);
  return [glance(kernel), pixels.reduce(hashNumber, HASH_START), palette, files];
}

/** Hashes of all that has to stay the same, in the order in which the run passes them. */
function* sightsOf(
  cartridge: Cartridge,
  tape: Tape,
  rows: readonly Row[],
  frames: readonly number[],
  exact: boolean,
): Generator<number> {
  const shots: unknown[] = [];
  const rehearsal = new Rehearsal(cartridge, tape, rows, (row, kernel) => isMark(row) || shots.push(stare(kernel)));
  for (const frame of frames) yield hashOfText(JSON.stringify([rehearsal.runTo(frame).ask(glance), shots.splice(0)]));
  const end = [rehearsal.runTo().ask(stare), shots, rehearsal.failure?.reason];
  yield hashOfText(JSON.stringify([end, exact && rehearsal.ask((kernel) => kernel.syncHash())]));
}

/** The frame before each action. Only playing can tell, since a row such as `until` takes as long as it takes. */
function framesBefore(actions: readonly Action[], probe: Probe): number[] {
  const frames = new Set<number>();
  const presses = actions.flatMap(({ press }) => press ?? []);
  probe(presses, (_, { clock }) => clock.frame > 0 && frames.add(clock.frame - 1));
  return [...frames];
}

/** The marks among the rows that come back are out of date. */
export function tidyRows(cartridge: Cartridge, tape: Tape, rows: readonly Row[], options: TidyOptions): Row[] {
  const { exact = false, hasTime = () => true } = options;
  const { timeline, length } = timelineOf(exact ? rows : withoutGlides(rows));
  const probe: Probe = (targets, look) => {
    const shot = newRow('shot "probe"');
    const probes = new Map(targets.map((timed): [Row, Timed] => [{ ...shot }, timed]));
    const adds = Array.from(probes, ([row, { time, order }]) => ({ row, time, order: order - 0.5 }));
    new Rehearsal(cartridge, tape, reworded(timeline, length, [{ drops: [], adds }]), (row, kernel) => {
      const timed = probes.get(row);
      if (timed) look(timed, kernel);
    }).runTo();
  };
  const actions = actionsOn(timeline, exact, probe);
  const frames = framesBefore(actions, probe);
  const expected = [...sightsOf(cartridge, tape, rows, frames, exact)];
  const isSameRun = (changed: readonly Row[]): boolean => {
    let at = 0;
    for (const sight of sightsOf(cartridge, tape, changed, frames, exact)) if (sight !== expected[at++]) return false;
    return true;
  };

  const chosen = new Map<Action, Rewording>();
  for (let round = 0; actions.some((action) => !chosen.has(action) && action.rewordings[round]); round++) {
    // All at once is tried first, and a batch that changes the run is split in two.
    const batches = [actions.filter((action) => !chosen.has(action) && action.rewordings[round])];
    for (let batch = batches.shift(); batch && hasTime(); batch = batches.shift()) {
      const tried = batch.map((action) => [action, action.rewordings[round] as Rewording] as const);
      const half = Math.floor(batch.length / 2);
      if (isSameRun(reworded(timeline, length, [...chosen.values(), ...tried.map(([, rewording]) => rewording)])))
        for (const [action, rewording] of tried) chosen.set(action, rewording);
      else if (half > 0) batches.push(batch.slice(0, half), batch.slice(half));
    }
  }
  const tidied = merged(reworded(timeline, length, [...chosen.values()]));
  if (isSameRun(tidied)) return tidied;
  const reason = `${tape.header.rom.title} does not play the same way twice, so its tapes cannot be tidied`;
  throw new CheckError(reason, { file: tape.file });
}

/** A tape that fails is tidied into one that fails in the same way, unless it is out of sync. */
export function tidyTape(cartridge: Cartridge, recording: Tape, options: TidyOptions = {}): Edit {
  let [before, after, raw] = [0, 0, 0];
  const texts = tapesOf(recording).map((tape) => {
    const failure = failureOf(cartridge, tape);
    if (failure?.code === 'out-of-sync') throw failure;
    const given = rowsOf(tape);
    const { rows } = withTrueMarks(cartridge, tape, tidyRows(cartridge, tape, given, options));
    const text = writeRows(tape, rows);
    if (failureOf(cartridge, readTape(text, tape.file, [tape.header.rom]))?.reason !== failure?.reason)
      throw new CheckError('tidying would change how this tape ends', { file: tape.file });
    before += commandsIn(given);
    after += commandsIn(rows);
    raw += rows.filter(({ line }) => line?.type === 'key-down' || line?.type === 'button-down').length;
    return text;
  });
  const left = raw === 0 ? '' : `; ${raw} of its presses had to stay raw`;
  return {
    text: rejoin(recording, texts),
    summary: `from ${plural(before, 'line')} to ${after}, with the same run${left}`,
  };
}
