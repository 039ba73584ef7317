import { expect, it } from 'vitest';
import { inkey } from '../support/inkey.ts';

const GRID = 'ANTSI/ORULT/OBDEA/HKEPS/IRNES';
const solve = (...words) => inkey(['wordbox', 'solve', ...words]);

it('lists words with their scores, longest first, and the total', async () => {
  expect(await solve('QITEX/XXXXX/XXXXX/XXXXX/XXXXX')).toMatchObject({
    code: 0,
    stdout: 'QUITE  2\nEXIT   1\nQUIT   1\n3 words, 4 points\n',
  });
  expect((await solve('X'.repeat(25))).stdout).toBe('0 words, 0 points\n');
});

it('gives JSON by any method, however the rows are split', async () => {
  const { stdout } = await solve(GRID, '--json', '--scoring', 'EXPONENTIAL');
  const { words, total } = JSON.parse(stdout);
  expect(words).toContainEqual({ word: 'KEEPS', score: 2 });
  expect(words[0].score).toBe(2 ** (words[0].word.length - 4));
  expect(total).toBe(words.reduce((sum, { score }) => sum + score, 0));
  expect((await solve(...GRID.toLowerCase().split('/'), '--json', '--scoring=exponential')).stdout).toBe(stdout);
});

it.each([
  [['ANTSI/ORULT'], 'the board has 2 rows, and needs 5'],
  [[GRID, '--scoring', 'fibonaci'], 'did you mean "fibonacci"?'],
])('refuses %j', async (words, message) => {
  expect(await solve(...words)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
