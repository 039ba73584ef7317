// Feeds every parser damaged copies of the frozen samples. Each must give a result or a clear error.

import assert from 'node:assert/strict';
import { CheckError, InputError } from '../../emulator/errors.ts';
import { Random } from '../../emulator/index.ts';
import { TARGETS } from './fuzz-targets.ts';
import { spoilBytes, spoilValue } from './spoil.ts';

const DAMAGE = { bytes: spoilBytes, value: spoilValue };

export async function fuzz(name: string, effort: number, firstSeed = 0) {
  const { cost, attempt } = TARGETS[name];
  const tally = { read: 0, refused: 0 };
  for (let seed = firstSeed; seed < firstSeed + effort / cost; seed++) {
    try {
      tally[(await attempt(new Random(seed), DAMAGE)) === false ? 'refused' : 'read']++;
    } catch (cause) {
      if (!(cause instanceof InputError || cause instanceof CheckError)) {
        throw new Error(`${name}, seed ${seed}: ${cause.message}`, { cause });
      }
      assert.match(cause.reason, /^[^\p{Cc}]{10,400}(?:\n|$)/u, `${name}, seed ${seed}: ${cause.reason}`);
      tally.refused++;
    }
  }
  return tally;
}
