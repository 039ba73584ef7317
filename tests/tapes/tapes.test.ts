// Every tape in this folder, against its PNGs. To accept new pictures: npm run inkey -- test tests/tapes --update

import { expect, test } from 'vitest';
import { findTapes } from '../../cli/testing/find.ts';
import { runTape } from '../../cli/testing/run-tape.ts';
import { ROMS } from '../../roms-src/catalogue.ts';

const { tapes, orphans } = findTapes(['tests/tapes']);

test.for(tapes)('%s', async (tape) => {
  const { error, mismatches, obsolete } = await runTape(tape, { roms: ROMS, launch: {} }, { timeout: 0 });
  expect(error?.message).toBeUndefined();
  expect(mismatches.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([]);
  expect(obsolete).toEqual([]);
});

test('every picture has a tape', () => {
  expect(orphans).toEqual([]);
});
