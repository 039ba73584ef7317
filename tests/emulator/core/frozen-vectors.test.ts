// Every recorded tape depends on these numbers. If one changes, the code is wrong, not the test.

import { expect, test } from 'vitest';
import { digestOfText } from '../../../emulator/core/hash.ts';
import { Random } from '../../../emulator/core/random.ts';
import { drive } from '../../../emulator/deck/driver.ts';
import { notebook } from '../../support/toy.ts';

test('the hash', () => {
  expect(['', 'a', 'Inkey £'].map(digestOfText)).toMatchInlineSnapshot(`
    [
      "0578ab1b",
      "0b9608bd",
      "26259ae2",
    ]
  `);
});

test('the random generator', () => {
  const draws = (seed) => {
    const random = new Random(seed);
    return [random.int(2 ** 32), random.int(1000), random.int(6), random.shuffle([...'abcdef']).join('')].join(' ');
  };
  expect([0, 1, 0xffff_ffff].map(draws)).toMatchInlineSnapshot(`
    [
      "2462723854 237 0 acedfb",
      "1348811757 798 3 bcfdea",
      "3689333187 267 0 cdafeb",
    ]
  `);
});

test('a sync mark', async () => {
  const game = (await drive(notebook, { seed: 9 })).play('type "hi"\nsuspend\nfile "f" "x"\nwait 7');
  expect(game.tape().slice(-14, -1)).toMatchInlineSnapshot(`"sync e37b5387"`);
});
