// A page sleeps for `stillFrames`, so nothing that a player could see may happen in them.

import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/host.ts';
import { Random } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { playerOf } from '../../endurance/player.ts';

const pixelsOf = (deck) => Buffer.from(deck.picture().pixels);

test.for(CATALOGUE)('$id looks the same, and is silent, at the end of its still frames', async (rom) => {
  const [deck, player, random] = [await Deck.record(rom, { seed: 1 }), await playerOf(rom), new Random(1)];
  let slept = 0;
  for (let action = 0; action < 25; action++) {
    deck.perform(player.act(deck, random));
    deck.advance(random.int(100));
    // Asking for the changes first is what has a stale picture drawn again.
    deck.changes();
    deck.takeSounds();
    const [before, frames] = [pixelsOf(deck), Math.min(deck.stillFrames, 5000)];
    deck.advance(frames);
    expect([pixelsOf(deck).equals(before), deck.takeSounds()]).toEqual([true, []]);
    slept += frames;
  }
  expect(slept).toBeGreaterThan(0);
});

test("the Psion's clock wakes the page for each minute, and not for each second", async () => {
  const clock = { year: 1999, month: 1, day: 1, hour: 9, minute: 0, second: 10 };
  const deck = await Deck.record(
    CATALOGUE.find(({ id }) => id === 'wordbox'),
    { clock },
  );
  deck.advance(10 * deck.frameRate);
  deck.changes();
  const before = pixelsOf(deck);
  expect(deck.stillFrames).toBe(40 * deck.frameRate - 1);
  deck.advance(deck.stillFrames + 1);
  expect(pixelsOf(deck).equals(before)).toBe(false);
});
