import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { defineRom, Random } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { playerOf } from '../../endurance/player.ts';
import { amount } from '../../support/amount.ts';
import { playByMouse } from '../../support/mouse.ts';
import { replayed, tapeOf } from '../../support/toy.ts';

/** It counts the moves for which `counts` is true, so its run depends on the pointer's exact way. */
const follower = (counts) =>
  defineRom({
    id: 'follower',
    title: 'Follower',
    machine: 'spectrum',
    revision: 1,
    load: async () => (zx) => {
      let count = 0;
      const other = (event) => {
        if (event.type === 'move' && counts(event, zx.frame)) count++;
      };
      return {
        run: () => zx.show({ draw() {}, hovers: () => true, other }),
        state: () => ({ count }),
        syncFields: [],
      };
    },
  });
const clicker = { act: (_, random) => `click ${random.int(256)} ${random.int(192)}` };

const pointerOf = (deck) => deck.spool.run.kernel.input.pointer;

async function linkOf(rom, player, seconds) {
  const deck = await Deck.record(rom, { seed: 2 });
  playByMouse(deck, player, new Random(2), seconds);
  const link = replayLink(deck);
  const opened = await Deck.replay(readLink(link.fragment, [rom]));
  opened.seek();
  expect([opened.frame, opened.state(), opened.lines()]).toEqual([deck.frame, deck.state(), deck.lines()]);
  return { deck, link, opened };
}

describe('glide', () => {
  const rom = follower(() => true);

  test('moves the pointer a little on each frame, leg after leg', async () => {
    const deck = await Deck.replay(tapeOf('move 10 20\nglide 9 -3 3 0 0 2 -1 5 1', rom));
    const way = Array.from({ length: 6 }, () => {
      deck.advance(1);
      return Object.values(pointerOf(deck)).join(' ');
    });
    expect(way).toEqual(['13 19', '16 18', '19 17', '19 17', '19 17', '18 22']);
    expect([deck.ended, deck.state()]).toEqual([true, { count: 5 }]);
  });

  test('can be played on from half way', async () => {
    const deck = await Deck.replay(tapeOf('move 0 0\nglide 40 0 4', rom));
    deck.seek(2);
    deck.goLive();
    expect(pointerOf(await replayed(deck.tape(), [rom]))).toEqual({ x: 20, y: 0 });
  });

  test.for([
    ['glide 1 2', 'the number of frames is missing'],
    ['glide 1 2 0', 'from 1 to 3600'],
    ['glide 1 2 3000 1 2 601', 'at most 3600 frames'],
  ])('%s is refused', ([line, cause]) => {
    expect(() => tapeOf(line, rom)).toThrow(cause);
  });
});

const BY_MOUSE = CATALOGUE.slice(0, amount(2, Infinity)).map((rom) => [rom.id, rom]);

test.for(BY_MOUSE)('five minutes of %s by mouse fit in a link', async ([, rom]) => {
  const { deck, link, opened } = await linkOf(rom, await playerOf(rom), 300);
  expect(link.fragment.length).toBeLessThan(8000);
  expect(opened.files).toEqual(deck.files);
  expect(opened.tape()).toMatch(/\nsync \w+\n$/);
  expect(link.tape).not.toContain('glide');
});

test('the smoothed pointer stays near the real one, and keeps moving', async () => {
  const { deck, opened } = await linkOf(
    follower(() => false),
    clicker,
    120,
  );
  const [real, smooth] = [deck.copy(), opened.copy()];
  let framesMoving = 0;
  for (real.advance(1), smooth.advance(1); !real.ended; ) {
    const before = pointerOf(smooth);
    real.advance(1);
    smooth.advance(1);
    const [a, b] = [pointerOf(real), pointerOf(smooth)];
    if (b !== before) framesMoving++;
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(13);
  }
  expect(framesMoving).toBeGreaterThan((deck.frame * 2) / 3);
});

test('a stroke that the game depends on is kept exactly, and the others are not', async () => {
  const { opened } = await linkOf(
    follower((_, frame) => frame > 500 && frame < 520),
    clicker,
    30,
  );
  expect(opened.state().count).toBeGreaterThan(0);
  expect(opened.tape()).toMatch(/\nglide .*(\nmove \d+ \d+){2}.*\nglide /s);
});

test('a game that depends on every move is not smoothed at all', async () => {
  const { opened } = await linkOf(
    follower(() => true),
    clicker,
    20,
  );
  expect(opened.tape().match(/^move/gm).length).toBeGreaterThan(1000);
});
