// A deck that starts without the tape reader is the same as one that starts with it.

import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';

const LAUNCH = { seed: 7, clock: { year: 2026, month: 12, day: 25, hour: 9, minute: 0, second: 0 } };

test.each(CATALOGUE)('$id records the same tape, and rewinds to the same screen', async (rom) => {
  const [light, usual] = [await Deck.recordOnly(rom, LAUNCH), await Deck.record(rom, LAUNCH)];
  expect([light.header, light.hasRecordedPlay]).toEqual([usual.header, false]);
  for (const deck of [light, usual]) deck.perform('wait 400\npress Enter\nwait 30');
  expect([light.tape(), light.hasRecordedPlay]).toEqual([usual.tape(), true]);
  const copy = light.copy();
  copy.seek();
  expect(copy.lines()).toEqual(usual.lines());
});
