import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { replayed } from '../support/toy.ts';
import { frozen } from './samples.ts';

test('marks with parts of version 1 are as they were written, and still say just what differs', async () => {
  const sample = new TextDecoder().decode(frozen('parts.tape'));
  expect(createHash('sha256').update(sample).digest('hex')).toBe(
    '46d9fc786c98b96e2d4e631e31fba5b2917de33e1aaae90f7315e87e5396b404',
  );
  await replayed(sample, CATALOGUE);
  const causes = (tape) => replayed(tape, CATALOGUE).catch(({ message }) => message.match(/(?<=^ {2}- )[^,]+/gm));
  expect(await causes(sample.replaceAll(/(key-\w+) d$/gm, '$1 v'))).toEqual(['the input']);
  expect(await causes(sample.replace('seed 1981', 'seed 1982'))).toEqual([
    'the random numbers',
    "the state's field scramble",
  ]);
});
