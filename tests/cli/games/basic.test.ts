import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TapQueue } from '../../../cli/terminal/taps.ts';
import { inkey, scratchFolder } from '../support/inkey.ts';

const LISTING = '10 PRINT "HELLO"\n20 RAND USR 16514\n';
const cwd = scratchFolder({ 'a.bas': LISTING, 'a.txt': LISTING, 'bad.bas': '10 PRINT (\n20 CLS\n30 LET A\n' });
const basic = (...words) => inkey(['basic', ...words], { cwd });

test('check says what a program is, and gives every fault of one that is wrong', async () => {
  expect((await basic('check', 'a.bas')).stdout).toMatch(
    /^a.bas: ZX81 BASIC or Spectrum BASIC, 2 lines.*Line 20 calls machine code/,
  );
  expect(await basic('check', 'bad.bas')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/bad.bas:1:11: .*\nbad.bas:3:9: /),
  });
});

test('convert goes by the extension of its output, and comes back to the same listing', async () => {
  await basic('convert', 'a.bas', '-o', 'a.P');
  expect((await basic('convert', 'a.P')).stdout).toBe(LISTING);
  expect(await basic('convert', 'a.P', '-o', 'a.tap')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('written as .bas or .p'),
  });
  expect((await basic('convert', 'a.bas', '-o', 'a.bas')).code).toBe(2);
});

test('shot takes a program, and asks for the machine if it could be either', async () => {
  const shot = (...words) => inkey(['shot', ...words], { cwd });
  expect(await shot('a.txt', '-o', 'a.png')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--machine zx81 or --machine spectrum'),
  });
  await shot('a.bas', '--machine', 'zx81', '-o', 'a.png');
  await shot('zx81-basic', '--file', 'a.bas', '--option', 'open=a.bas', '--at', '5s', '-o', 'b.png');
  expect(readFileSync(join(cwd, 'a.png'))).toEqual(readFileSync(join(cwd, 'b.png')));
});

test("a terminal's repeats of a key become one long press, but a double letter stays two", () => {
  const edgesOf = (framesWithKey) => {
    const taps = new TapQueue();
    return Array.from({ length: 40 }, (_, frame) => {
      for (const at of framesWithKey) if (at === frame) taps.hold('8');
      return taps.nextFrame().map(({ type }) => `${frame} ${type}`);
    }).flat();
  };
  expect(edgesOf([0, 2, 4, 8, 12])).toEqual(['0 key-down', '17 key-up']);
  expect(edgesOf([0, 0])).toHaveLength(4);
});
