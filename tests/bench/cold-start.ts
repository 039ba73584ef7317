// The built command line against a Node that does nothing.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCRATCH } from './long-tapes.ts';
import { median, millisecondsFor, ms, type Row, times } from './support.ts';

const RUNS = 20;
const INKEY = fileURLToPath(new URL('../../dist/cli/inkey.cjs', import.meta.url));

export async function* benchColdStart(): AsyncGenerator<Row> {
  // Extra certificates slow every Node down, which would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const node = (...args: string[]) =>
    millisecondsFor(() => execFileSync(process.execPath, args, { env, stdio: 'pipe' }));
  const [ours, bare] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await node('-e', '0'));
    ours.push(await node(INKEY, 'shot', 'scrambled-words', '-o', join(SCRATCH, 'shot.png')));
  }
  const ratio = median(ours) / median(bare);
  yield {
    subject: 'inkey shot scrambled-words',
    ours: ms(median(ours)),
    baseline: `node -e 0: ${ms(median(bare))}`,
    result: `${times(ratio)} (at most 3x)`,
    holds: ratio <= 3,
  };
}
