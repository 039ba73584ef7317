// The calls that draw, against the interpreter, which is itself held to the real machine's screens.

import { expect, test } from 'vitest';
import { at, RED } from '../../../emulator/spectrum/index.ts';
import { run as runBasic, tap } from '../../roms-src/basic/support.ts';
import { run } from './bench.ts';

function after(statements, machineRevision = 2) {
  const program = function* (zx) {
    yield* statements(zx) ?? [];
    yield* zx.pause(0);
  };
  return run(program, {}, machineRevision);
}

test('lines, arcs, circles, OVER, INVERSE and the colours 8 and 9 give the pixels that BASIC does', async () => {
  const basic = await runBasic(
    'spectrum',
    `10 PLOT 10,10: DRAW 90,33: DRAW INK 2;40,40,-2: CIRCLE OVER 1;100,50,30: PLOT INVERSE 1;10,10
     20 PRINT PAPER 1;"ab": INK 9: PAPER 8: PRINT AT 0,1;"cd": OVER 1: PRINT AT 0,0;"_";INVERSE 1;"e": PAUSE 0`,
  );
  const calls = await after((zx) => {
    zx.plot(10, 10);
    zx.draw(90, 33);
    zx.draw(40, 40, -2, { ink: RED });
    zx.circle(100, 50, 30, { over: true });
    zx.plot(10, 10, { inverse: true });
    zx.print({ paper: 1 }, 'ab');
    zx.ink(9);
    zx.paper(8);
    zx.printAt(0, 1, 'cd');
    zx.over(true);
    zx.print(at(0, 0), '_', { inverse: true }, 'e');
  });
  expect(Buffer.compare(calls.picture().pixels, basic.picture().pixels)).toBe(0);
});

test('POINT and SCREEN$ read the pixels', async () => {
  const seen = [];
  await after((zx) => {
    zx.plot(3, 4);
    zx.print('a', { inverse: true }, 'B');
    seen.push(zx.point(3, 4), zx.point(4, 4), zx.characterAt(0, 0), zx.characterAt(0, 1), zx.characterAt(21, 0));
  });
  expect(seen).toEqual([true, false, 'a', 'B', '']);
});

test('leaving the screen is report B, and ink 8 is still report K on the first revision', async () => {
  expect((await after((zx) => zx.draw(-1, 0))).lines()[23]).toMatch(/^B /);
  expect((await after((zx) => zx.ink(8), 1)).lines()[23]).toMatch(/^K /);
});

test('printPaged asks once a screenful, and N stops the program', async () => {
  const deck = await after(function* (zx) {
    for (let line = 1; line <= 60; line++) yield* zx.printPaged(line);
  });
  const corners = () => [0, 21, 23].map((row) => deck.lines()[row]);
  expect(corners()).toEqual(['1', '22', 'scroll?']);
  tap(deck, 'y');
  expect(corners()).toEqual(['23', '44', 'scroll?']);
  tap(deck, 'n');
  expect(deck.lines()[23]).toMatch(/^D BREAK/);
});

test('IN reads several keys at once', async () => {
  const seen = [];
  const deck = await after(function* (zx) {
    yield* zx.wait(5);
    seen.push(zx.in(0xfbfe) & 31, zx.in(0xfefe) & 31, zx.in(0xeffe) & 31, zx.in(0x7ffe) & 31);
  });
  deck.perform('key-down w\nkey-down Right\nwait 5');
  expect(seen).toEqual([0b11101, 0b11110, 0b11011, 0b11111]);
});
