// The built command line against a Node that does nothing.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build, Plan } from './builds.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median, millisecondsFor } from './statistics.ts';
import { ms, SCRATCH, times } from './support.ts';

const ROUNDS = 40;

function shotBy({ root }: Build): string[] {
  const { bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return [join(root, bin.inkey), 'shot', 'scrambled-words', '-o', join(SCRATCH, 'shot.png')];
}

export async function* benchColdStart({ builds, quick }: Plan): AsyncGenerator<Row> {
  // Extra certificates slow every Node down, which would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const commands = { ours: shotBy(builds.ours), bare: ['-e', '0'], release: shotBy(builds.release) };
  const { ours, bare, release } = await inTurns(quick ? 2 : ROUNDS, commands, (words) =>
    millisecondsFor(() => execFileSync(process.execPath, words, { env, stdio: 'pipe' })),
  );
  const ratio = median(ours) / median(bare);
  yield {
    subject: 'inkey shot scrambled-words',
    ours,
    release,
    unit: ms,
    margin: MARGINS.steady,
    note: `${times(ratio)} node -e 0, ${ms(median(bare))} (at most 3x)`,
    holds: ratio <= 3,
  };
}
