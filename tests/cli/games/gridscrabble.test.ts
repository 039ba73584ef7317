import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import CHAINS from '../../roms-src/gridscrabble/chains.json' with { type: 'json' };
import { WORKED_EXAMPLE } from '../../roms-src/gridscrabble/support.ts';
import { inkey, scratchFolder } from '../support/inkey.ts';

const score = (input, ...flags) => inkey(['gridscrabble', 'score', '-', ...flags], { input });

it('prints the standings, and the winner of a finished game', async () => {
  expect(await score(`${WORKED_EXAMPLE}remixes 8`)).toMatchObject({
    code: 0,
    stdout: `1  Owl  cyan    21
2  Yak  green   19
3  Fox  red      9
4  Elk  yellow  -1
After remix 8 of 8. Owl wins!
`,
  });
});

it('gives every remix as JSON', async () => {
  const { text, scores, remixes } = CHAINS[0];
  expect(JSON.parse((await score(text, '--json')).stdout)).toEqual({ scores, remixes });
});

it('reports and draws the chain as it stood', async () => {
  const png = join(scratchFolder(), 'board.png');
  const { stdout } = await score(WORKED_EXAMPLE, '--remix', '1', '--json', '--png', png);
  expect(JSON.parse(stdout).scores).toEqual({ Fox: 21, Owl: 0, Elk: 0, Yak: 0 });
  const { width, data } = PNG.sync.read(readFileSync(png));
  const cornerOf = (column, row) => data.readUIntBE(4 * (8 * row * width + 8 * (column + 1)), 3);
  // GRID is red, and bright on its gold; DOG is yet to come.
  expect([cornerOf(6, 8), cornerOf(7, 8), cornerOf(8, 9)]).toEqual([0xd70000, 0xff0000, 0]);
});

it.each([
  [`${WORKED_EXAMPLE}Owl skip`, [], 1, 'stdin:14: remix 9 is illegal. Nobody may make two remixes in a row.'],
  [`${WORKED_EXAMPLE}Elk skp`, [], 2, 'stdin:14: unknown remix "skp"; did you mean "skip"?'],
  [WORKED_EXAMPLE, ['--remix', '9'], 2, 'the chain has 8 remixes'],
  ['\x00\x01\x02\x03', [], 2, 'binary'],
])('refuses a bad chain, case %#', async (text, flags, code, message) => {
  expect(await score(text, ...flags)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
});
