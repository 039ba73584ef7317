// Tests one tape: its checks, and each of its shots against the PNG beside it.

import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CheckError, Deck, enlarge, InkeyError, type Picture } from '../../emulator/host.ts';
import { attempt, writeAtomically } from '../io/files.ts';
import { loadTape, type Setup } from '../launch.ts';
import { compareWithPng, keepEvidence, type Mismatch, refuseEvidenceName } from '../pictures/compare.ts';
import { pictureName } from '../pictures/names.ts';
import { encodePng } from '../pictures/png.ts';
import { wind } from '../wind.ts';
import { picturesOf } from './find.ts';

export interface TapeResult {
  readonly tape: string;
  /** Why the tape could not be read, or did not reach its end. */
  error?: InkeyError;
  /** A PNG of the screen on which a check failed. */
  lastScreen?: Uint8Array;
  matched: number;
  readonly mismatches: Mismatch[];
  /** Pictures that `update` wrote. */
  readonly written: string[];
  /** Pictures that no shot of the tape takes. `update` removes them. */
  readonly obsolete: string[];
}

export function hasFailed({ error, mismatches }: TapeResult): boolean {
  return error !== undefined || mismatches.length > 0;
}

function takeShots(deck: Deck, result: TapeResult): Map<string, Picture> {
  const { tape } = result;
  const shots = new Map<string, Picture>();
  deck.onShot = (name) => shots.set(join(dirname(tape), pictureName(tape, name)), enlarge(deck.picture(), 1));
  try {
    wind(deck, tape);
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    result.error = error;
    if (error instanceof CheckError) result.lastScreen = encodePng(deck.picture());
  }
  return shots;
}

function judge(shots: ReadonlyMap<string, Picture>, result: TapeResult, update: boolean): void {
  for (const [path, picture] of shots) {
    refuseEvidenceName(path);
    const mismatch = compareWithPng(picture, path);
    if (!mismatch) result.matched++;
    else if (!update) result.mismatches.push(mismatch);
    else {
      writeAtomically(path, mismatch.actual);
      result.written.push(path);
    }
    keepEvidence(path, update ? undefined : mismatch);
  }
  if (result.error) return;
  // Where file names ignore case or the form of accents, a name spelt otherwise is the same file.
  const folded = (path: string): string => path.normalize().toLowerCase();
  const taken = new Set(Array.from(shots.keys(), folded));
  result.obsolete.push(...picturesOf(result.tape).filter((path) => !taken.has(folded(path))));
  for (const path of update ? result.obsolete : []) attempt('remove it', path, () => rmSync(path));
}

/** A tape that fails a check changes no picture, even with `update`. */
export async function runTape(
  tape: string,
  setup: Pick<Setup, 'roms' | 'launch'>,
  update = false,
): Promise<TapeResult> {
  const result: TapeResult = { tape, matched: 0, mismatches: [], written: [], obsolete: [] };
  try {
    const shots = takeShots(await Deck.replay(loadTape(tape, setup)), result);
    judge(shots, result, update && !result.error);
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    result.error = error;
  }
  return result;
}
