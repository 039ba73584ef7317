// Going back along a tape, and playing on from the middle of one.

import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRom } from '../../../emulator/index.ts';
import { makeHost, type, visit } from '../../support/host.ts';
import { notebook, replayed, tapeOf, toyRom } from '../../support/toy.ts';

const names = (deck) => deck.chapters.map(({ name }) => name);

/** A deck that has been to the end of its tape, and then back to a frame. */
async function rewoundTo(frame, body, rom = notebook) {
  const deck = await Deck.replay(tapeOf(body, rom));
  deck.seek();
  deck.seek(frame);
  return deck;
}

describe('chapters', () => {
  test('all show in a rewind, and only those up to that frame stay after Play from here', async () => {
    const rom = toyRom(function* (zx) {
      for (;;) zx.chapter(yield* zx.nextKey());
    });
    const session = await visit(rom, makeHost());
    await type(session, 'abc');
    await session.rewind();
    expect(names(session.deck)).toEqual(['A', 'B', 'C']);
    session.deck.seek(4);
    session.playFromHere();
    expect(names(session.deck)).toEqual(['A', 'B']);
  });

  test('that were cut off give up their names', async () => {
    const deck = await rewoundTo(1, 'shot "mark 1"\nwait 9\nshot "mark 2"');
    deck.goLive();
    deck.mark();
    deck.mark();
    expect(names(await replayed(deck.tape()))).toEqual(['mark 1', 'mark 2', 'mark 3']);
  });
});

describe('a replay', () => {
  test('stops on the very frame that is asked for, and still knows its length', async () => {
    const deck = await rewoundTo(5, 'wait 3\nwait 4\nwait 3\n');
    expect([deck.frame, deck.length]).toEqual([5, 10]);
  });

  test('tells the host to redraw after every jump back', async () => {
    const deck = await rewoundTo(8, 'type "ab"');
    const counts = [8, 7, 6, 5, 4, 3].map((frame) => {
      deck.seek(frame);
      return deck.changes();
    });
    expect(new Set(counts).size).toBe(counts.length);
  });

  test('does not play the sounds that it has skipped', async () => {
    const beeper = defineRom({
      ...notebook,
      machine: 'spectrum',
      load: async () => (zx) => ({
        *run() {
          for (;;) yield* zx.beep(0.1, 0);
        },
        state: () => ({}),
        syncFields: [],
      }),
    });
    const deck = await rewoundTo(50, 'wait 100', beeper);
    expect(deck.takeSounds()).toEqual([]);
    deck.advance(10);
    expect(deck.takeSounds()).not.toEqual([]);
  });
});

test('a recording that is cut at any frame, and played on, replays in sync', async () => {
  const original = await Deck.record(notebook);
  original.perform('type "ab"\nwait 5\ntype "c"');
  for (let frame = 0; frame <= original.frame; frame++) {
    const deck = original.copy();
    deck.seek(frame);
    deck.goLive();
    deck.perform('suspend\nwait 2\ntype "z"');
    expect((await replayed(deck.tape())).state()).toEqual(deck.state());
  }
});

test('a tape that is cut in a run of waits and moves loses no time and gains none', async () => {
  const deck = await rewoundTo(8, 'press a\nwait 2\nmove 1 1\nwait 5\n');
  deck.goLive();
  expect((await replayed(deck.tape())).frame).toBe(8);
});

test('a tape that is played on is as full as it was', async () => {
  const original = await Deck.record(notebook);
  original.dropFile('big', new Uint8Array(100_000).fill(65));
  const deck = await replayed(original.tape());
  deck.goLive();
  expect(original.fullness).toBeGreaterThan(0.005);
  expect(deck.fullness).toBeCloseTo(original.fullness, 4);
});
