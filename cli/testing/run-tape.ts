// Tests one tape: its checks, and each of its shots against the PNG beside it.

import { rmSync } from 'node:fs';
import { InkeyError, InputError, type Picture } from '../../emulator/host.ts';
import { attempt, writeAtomically } from '../io/files.ts';
import { isLinkArgument, LINK_NAME, loadTape, type TapeSetup } from '../load-tape.ts';
import { compareWithPng, keepEvidence, type Mismatch, refuseEvidenceName } from '../pictures/compare.ts';
import { encodePng } from '../pictures/png.ts';
import { explain, stackOf } from '../user-roms/where.ts';
import { playTwice, type Reloaded } from './determinism.ts';
import { picturesOf } from './find.ts';
import { play } from './play.ts';

/** An error as plain data, which can pass between processes. */
export interface Failure {
  readonly message: string;
  readonly line?: number;
  /** The tape could not be read, as opposed to failing as it played. */
  readonly isInput: boolean;
  readonly stack: string;
}

export interface TapeResult {
  readonly tape: string;
  seconds: number;
  /** Why the tape could not be read, or did not reach its end. */
  error?: Failure;
  warning?: string;
  /** A PNG of the screen on which it failed. */
  lastScreen?: Uint8Array;
  readonly matched: string[];
  readonly mismatches: Mismatch[];
  /** Pictures that `update` wrote. */
  readonly written: string[];
  /** Pictures that no shot of the tape takes. `update` moves them to `removed`. */
  readonly obsolete: string[];
  readonly removed: string[];
}

export interface RunOptions {
  readonly update?: boolean;
  readonly timeout?: number;
  /** Second copies of the user's games, for `update`. */
  readonly fresh?: Reloaded;
}

export function hasFailed({ error, mismatches }: TapeResult): boolean {
  return error !== undefined || mismatches.length > 0;
}

function failureOf(error: InkeyError): Failure {
  return {
    message: explain(error),
    line: error.place?.line,
    isInput: error instanceof InputError,
    stack: stackOf(error),
  };
}

function judge(shots: ReadonlyMap<string, Picture>, result: TapeResult, update: boolean): void {
  const { pathOf, all } = picturesOf(result.tape);
  const taken = new Set<string>();
  for (const [name, picture] of shots) {
    const path = pathOf(name);
    refuseEvidenceName(path);
    taken.add(path);
    const mismatch = compareWithPng(picture, path);
    const isAccepted = update && !mismatch?.isPointer;
    if (!mismatch) result.matched.push(path);
    else if (!isAccepted) result.mismatches.push(mismatch);
    else {
      writeAtomically(path, mismatch.actual);
      result.written.push(path);
    }
    keepEvidence(path, isAccepted ? undefined : mismatch);
  }
  if (result.error) return;
  for (const path of all.filter((own) => !taken.has(own))) {
    if (update) attempt('remove it', path, () => rmSync(path));
    (update ? result.removed : result.obsolete).push(path);
  }
}

/** A tape that fails changes no picture, even with `update`. A link has no pictures beside it, so only its checks run. */
export async function runTape(
  path: string,
  setup: TapeSetup,
  { update = false, timeout, fresh }: RunOptions = {},
): Promise<TapeResult> {
  const started = process.uptime();
  const isLink = isLinkArgument(path);
  const lists = { matched: [], mismatches: [], written: [], obsolete: [], removed: [] };
  const result: TapeResult = { tape: isLink ? LINK_NAME : path, seconds: 0, ...lists };
  try {
    const tape = await loadTape(path, setup);
    const { shots, error, end, warning } = await (update ? playTwice(tape, timeout, fresh) : play(tape, { timeout }));
    result.warning = warning;
    result.error = error && failureOf(error);
    result.lastScreen = error && end && encodePng(end.picture);
    if (!isLink) judge(shots, result, update && !error);
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    result.error = failureOf(error);
  }
  result.seconds = process.uptime() - started;
  return result;
}
