import { expect, test } from 'vitest';
import { judge } from './report.ts';
import { inTurns } from './statistics.ts';

const row = { subject: 'replay', unit: String, margin: 0.1, release: [100, 100, 300] };

test.for([
  ['within the margin', { ours: [109, 109, 320] }, true, /^ok .* \+9%, no worse \(10%\)/],
  ['past the margin', { ours: [112, 112, 300] }, false, /^WORSE .* \+12%, worse \(10%\)/],
  ['slow in one round only', { ours: [100, 900, 300] }, true, /^ok .* 0%, no worse/],
  ['better, but short of its target', { ours: [50, 50, 150], holds: false }, false, /^MISS .* -50%, no worse/],
  ['free to grow', { ours: [200, 200, 600], margin: undefined, holds: true }, true, /^ok .* \+100%$/],
])('a figure that is %s', ([, figures, passes, line]) => {
  expect(judge({ ...row, ...figures })).toEqual({ passes, line: expect.stringMatching(line) });
});

test('contenders take turns to go first', async () => {
  let turn = 0;
  expect(await inTurns(3, { a: 'A', b: 'B' }, (name) => name + turn++)).toEqual({
    a: ['A0', 'A3', 'A4'],
    b: ['B1', 'B2', 'B5'],
  });
});
