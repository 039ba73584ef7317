// The wheel and the swipe, from the page's pointer to the real lists of the Psion and the Mac.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Deck } from '../../emulator/deck/deck.ts';
import { centreOf } from '../../emulator/index.ts';
import { findRom } from '../../emulator/tape/header.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { ScrollGestures } from '../../web/input/scrolling.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function open(id, lines, target) {
  const deck = await Deck.record(findRom(CATALOGUE, id));
  deck.perform(`${lines}\nwait 1s`);
  const start = deck.tape().match(/^(?!wait|sync|#).*\n/gm).length;
  const gestures = new ScrollGestures({
    move: (to) => deck.send({ type: 'move', ...to }),
    button: (button, down) => deck.send({ type: down ? 'button-down' : 'button-up', button }),
    suspend: () => deck.send({ type: 'suspend' }),
    scroll: (at, rows) => deck.send({ type: 'scroll', ...at, rows }),
    scrollingAt: (at) => deck.scrollingAt(at),
  });
  gestures.isFinger = true;
  const at = typeof target === 'string' ? centreOf(deck.find(target)[0]) : target;
  function stroke(...steps) {
    gestures.move(at);
    gestures.button('left', true);
    for (const step of steps) {
      if (step === 'rest') vi.runAllTimers();
      else gestures.move({ x: at.x + step[0], y: at.y + step[1] });
    }
    gestures.button('left', false);
  }
  /** The kinds of line recorded since the list was opened, apart from moves. */
  const recorded = () => [
    ...new Set(
      deck
        .tape()
        .match(/^(?!wait|sync|#).*\n/gm)
        .slice(start)
        .join('')
        .match(/^(?!move)\S+/gm),
    ),
  ];
  return { deck, gestures, at, stroke, recorded, text: () => deck.lines().join('\n') };
}

const MAC_OPEN = ['wordblock', 'double-click "WORDBLOCK"\nuntil "Welcome to"\npress Cmd+O', 'Puzzle 5'];

describe.each([
  ["the Mac's Open dialog", ...MAC_OPEN],
  ["the Mac's text viewer", 'wordblock', 'double-click "Read Me"', { x: 200, y: 200 }],
  ["a folder's icons", 'wordblock', 'double-click "WORDBLOCK Puzzles"', 'Puzzle 7'],
  ["the Psion's help topics", 'wordbox', 'press Shift+Ctrl+H', { x: 420, y: 150 }],
  ["a card of the Psion's help", 'wordbox', 'press Shift+Ctrl+H\npress Ctrl+M', { x: 150, y: 150 }],
])('%s', (_, ...place) => {
  test('scrolls by the wheel and back, and replays', async () => {
    const { deck, gestures, at, text } = await open(...place);
    const before = text();
    expect(gestures.wheel(at, { deltaY: 200, deltaMode: 0 })).toBe(true);
    expect(text()).not.toBe(before);
    const replay = await Deck.replay(readTape(deck.tape(), 'tape', CATALOGUE));
    replay.seek();
    expect([replay.header.version, replay.lines()]).toEqual([2, deck.lines()]);
    gestures.wheel(at, { deltaY: -30, deltaMode: 1 });
    expect(text()).toBe(before);
  });

  test('scrolls by a swipe, which presses nothing, even if it stops on the way', async () => {
    const { stroke, recorded, text } = await open(...place);
    const before = text();
    stroke([2, -5], [4, -30], 'rest', [4, -70]);
    expect([text() === before, recorded()]).toEqual([false, ['scroll']]);
  });
});

test.each([
  ['a tap that slips a little', [[3, 6]]],
  ['a rest and then a drag', ['rest', [0, -40]]],
  [
    'a drag sideways',
    [
      [30, 0],
      [30, -40],
    ],
  ],
])('%s is still a press', async (_, steps) => {
  const { stroke, recorded } = await open(...MAC_OPEN);
  stroke(...steps);
  expect(recorded()).toEqual(['button-down', 'button-up']);
});

test("a mouse's drag is never a swipe, and a cancelled touch presses nothing", async () => {
  const { gestures, at, stroke, recorded } = await open(...MAC_OPEN);
  gestures.move(at);
  gestures.button('left', true);
  gestures.suspend();
  vi.runAllTimers();
  expect(recorded()).toEqual(['suspend']);
  gestures.isFinger = false;
  stroke([0, -40]);
  expect(recorded()).toEqual(['suspend', 'button-down', 'button-up']);
});

test("a finger on a scroll bar drags its thumb, and beside any list the wheel is the page's", async () => {
  const { gestures, stroke, recorded } = await open('wordbox', 'press Shift+Ctrl+H', { x: 552, y: 20 });
  stroke([0, 40]);
  expect(recorded()).toEqual(['button-down', 'button-up']);
  expect(gestures.wheel({ x: 600, y: 100 }, { deltaY: 200, deltaMode: 0 })).toBe(false);
});
