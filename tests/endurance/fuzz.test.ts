import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { amount } from '../support/amount.ts';
import { fuzz } from './fuzz.ts';
import { TARGETS } from './fuzz-targets.ts';

test.each(Object.keys(TARGETS))('a damaged %s gives a result or a clear error', async (name) => {
  // A costly target gets few tries as it is.
  const { read, refused } = await fuzz(name, TARGETS[name].cost < 10 ? amount(200, 1000) : 1000);
  // Both must happen, or the damage is too light or too heavy to test much.
  expect(read).toBeGreaterThan(0);
  expect(refused).toBeGreaterThan(0);
});

test("no parser's work grows faster than its input", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'tests/endurance/fuzz-work.ts',
    String(amount(2, 12)),
  ]);
  const { wasteful, ...parsers } = JSON.parse(stdout);
  expect(wasteful).not.toEqual([]);
  expect(Object.entries(parsers).filter(([, found]) => found.length > 0)).toEqual([]);
});
