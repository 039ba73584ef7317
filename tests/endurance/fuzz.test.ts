import { expect, test } from 'vitest';
import { fuzz, TARGETS } from './fuzz.ts';

test.each(Object.keys(TARGETS))('a damaged %s gives a result or a clear error', async (name) => {
  const { read, refused } = await fuzz(name, 1000);
  // Both must happen, or the damage is too light or too heavy to test much.
  expect(read).toBeGreaterThan(0);
  expect(refused).toBeGreaterThan(0);
});
