import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Deck } from '../../emulator/deck/deck.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { frozen } from './samples.ts';

test('a tape of version 2 with `paste` and `scroll` is as it was written, and replays in sync', async () => {
  const sample = frozen('paste-and-scroll.tape');
  expect(createHash('sha256').update(sample).digest('hex')).toBe(
    '1f7a98d0e7460fd2ff2c0e691f19c171516e212e7098df9944440bf25e577f3c',
  );
  const deck = await Deck.replay(readTape(sample, 'sample', CATALOGUE));
  deck.seek();
  deck.goLive();
  expect(() =>
    deck.perform('expect "4/16"\npress Escape\npress Ctrl+L\nexpect "Lucja 1/2 Right handed"'),
  ).not.toThrow();
});
