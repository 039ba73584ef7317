// `isDown` on both Sinclairs, and the Spectrum's BREAK in a program that never waits for a key.

import { describe, expect, test } from 'vitest';
import { drive } from '../../emulator/deck/driver.ts';
import { defineRom } from '../../emulator/index.ts';

/** Calls `look` every so many frames, and keeps its answers in `seen`. */
function polling(machine, look, { every = 1, machineRevision = 1 } = {}) {
  const boot = (zx) => {
    const seen = [];
    function* run() {
      for (;;) {
        yield* zx.wait(every);
        seen.push(look(zx));
      }
    }
    return { run, state: () => ({ seen }), syncFields: [] };
  };
  return drive(defineRom({ id: 'poll', title: 'Poll', machine, revision: 1, machineRevision, load: async () => boot }));
}

describe.for(['zx81', 'spectrum'])('isDown on the %s', (machine) => {
  const among = (keys) => (zx) => keys.filter((key) => zx.isDown(key)).join(' ');

  test('sees several keys at once, and each one come up', async () => {
    const game = await polling(machine, among(['q', 'Right', 'Space', 'Enter']), { every: 5 });
    game.play('key-down q\nkey-down Right\nkey-down Space\nwait 5\nkey-up Right\nwait 5\nsuspend\nwait 5');
    expect(game.state().seen).toEqual(['q Right Space', 'q Space', '']);
  });

  test('ignores the shifts, and keys that the machine lacks', async () => {
    const game = await polling(machine, among(['q', 'Q', '5', 'left', '0', 'b']));
    game.play('key-down Q\nkey-down Left\nkey-down *\nkey-down Tab\nwait 1');
    expect(game.state().seen).toEqual(['q Q 5 left b']);
  });

  test.for([0, 1, 2, 3])('sees once the shortest tap, %d frames after a look', async (delay) => {
    const game = await polling(machine, among(['a']), { every: 4 });
    game.play(`wait ${4 + delay}\nkey-down a\nkey-up a\nwait ${12 - delay}`);
    expect(game.state().seen).toEqual(['', 'a', '', '']);
  });

  test.for([
    ['Lefy', 'did you mean "Left"?'],
    ['Tab', 'This machine has no Tab key'],
  ])('refuses to look for %s', async ([key, message]) => {
    const game = await polling(machine, among([key]));
    expect(() => game.wait(1)).toThrow(message);
  });
});

describe('on the Spectrum', () => {
  test.for([
    ['isDown', 1, 'L BREAK into program, 0:1'],
    ['held', 2, 'L BREAK into program, 0:1'],
    ['held', 1, ''],
  ])('BREAK while %s polls, on machine revision %d', async ([call, machineRevision, report]) => {
    const game = await polling('spectrum', (zx) => zx[call]('a'), { machineRevision });
    // The earlier taps were never read, and must not dismiss the report.
    expect(game.press('a', 'b', 'Escape').wait(10).lines()[23]).toBe(report);
    expect(game.press('a').wait(10).lines()[23]).toBe('');
  });

  test('isDown leaves the taps for inkey, and forgetKeys drops them', async () => {
    const look = (zx) => {
      if (zx.isDown('f')) zx.forgetKeys();
      return zx.inkey();
    };
    const game = await polling('spectrum', look, { every: 10 });
    game.play('press a\nwait 6\npress b\nkey-down f\nwait 6');
    expect(game.state().seen).toEqual(['a', '']);
  });
});
