import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { amount } from '../support/amount.ts';
import { lookAt, Monkey } from './monkey.ts';

describe.each(CATALOGUE)('$id', (rom) => {
  test('a monkey gets through whole games, with no fault and no dead end, and its tapes replay in sync', async () => {
    const tally = await (await Monkey.for(rom, 1)).playUntil(amount(1500, 15_000));
    expect(tally.games).toBeGreaterThan(0);
    expect(tally.wild).toBeGreaterThan(tally.events / 5);
  });

  test("a monkey's link ends as its tape did", async () => {
    const monkey = await Monkey.for(rom, 4);
    await monkey.verifyLink(await monkey.record(new Map(), amount(120, 300)));
  });

  test('seeking to a frame equals playing to it, whether or not pictures were taken on the way', async () => {
    const recording = await (await Monkey.for(rom, 2)).record(new Map(), 200);
    const anyFrame = fc.nat(recording.frame);
    fc.assert(
      fc.property(anyFrame, anyFrame, (frame, detour) => {
        const [played, sought] = [recording.copy(), recording.copy()];
        for (let step = 0; played.frame < frame; step++) {
          played.advance(1);
          if (step % (1 + (frame >> 5)) === 0) lookAt(played);
        }
        played.advance(0);
        sought.seek(detour);
        sought.seek(frame);
        // vitest's own `toEqual` takes a tenth of a second over a screenful of pixels.
        assert.deepEqual(lookAt(sought), lookAt(played));
      }),
      { numRuns: amount(3, 8) },
    );
  });

  test('while the change counter stands still, so does the screen', async () => {
    const deck = (await (await Monkey.for(rom, 3)).record(new Map(), 60)).copy();
    const look = () => Buffer.concat([deck.picture().pixels, Buffer.from(deck.lines().join('\n'))]);
    let shown = { changes: deck.changes(), screen: look() };
    let stillFrames = 0;
    while (!deck.ended && stillFrames < 600) {
      deck.advance(1);
      const now = { changes: deck.changes(), screen: look() };
      if (now.changes === shown.changes) {
        expect(now.screen.equals(shown.screen), `frame ${deck.frame}`).toBe(true);
        stillFrames++;
      }
      shown = now;
    }
    expect(stillFrames).toBeGreaterThan(20);
  });
});
