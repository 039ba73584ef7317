import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Deck, readTape } from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import { frozen } from './samples.ts';

const SAMPLES = { 'zx81-basic': '.p', 'spectrum-basic': '.tap' };

test('the BASIC samples are as they were written', () => {
  const names = Object.keys(SAMPLES).flatMap((id) => [`${id}.bas`, `${id}.tape`]);
  const all = Buffer.concat([...names, 'zx81-basic.p', 'spectrum-basic.tap'].map(frozen));
  expect(createHash('sha256').update(all).digest('hex')).toBe(
    'd5da197a30d0b5166be6f46d8789d2b9d8b17133c75fe9050cb5d25a7cf7d2e7',
  );
});

// The marks hash the line that is running and the seed, so a change in what anything costs puts a tape out of sync.
test.for(Object.keys(SAMPLES))('a tape of %s replays in sync', async (id) => {
  const deck = await Deck.replay(readTape(frozen(`${id}.tape`), id, ROMS));
  deck.seek();
  expect(deck.state().status).toBe('stopped');
  expect(
    deck
      .lines()
      .join('\n')
      .match(/ADA H.S \d+/gi),
  ).toHaveLength(3);
});

test.for(Object.entries(SAMPLES))('%s reads its listing and its %s file as one program', async ([id, extension]) => {
  const language = await ROMS.find((rom) => rom.id === id).language.load();
  const [listed, saved] = ['.bas', extension].map((kind) => language.read(frozen(id + kind)).source);
  expect(saved.listing()).toBe(listed.listing());
  expect(saved.lineCount).toBeGreaterThan(7);
});
