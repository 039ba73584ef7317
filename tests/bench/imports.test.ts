// No test runs the benchmarks, so this one notices when something that they import has moved.

import { build } from 'esbuild';
import { expect, test } from 'vitest';

test.for(['main', 'workloads'])('everything that tests/bench/%s.ts imports is there', async (name) => {
  const bundling = build({
    entryPoints: [`tests/bench/${name}.ts`],
    alias: { subject: './tests/bench/subject.ts' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
  });
  await expect(bundling).resolves.toMatchObject({ errors: [] });
});
