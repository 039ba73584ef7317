import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../emulator/deck/deck.ts';
import { Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { actionsHeight, evenStretch } from '../../web/screen/action-rows.ts';
import { arrange } from '../../web/screen/arrange.ts';
import { playerOf } from '../endurance/player.ts';
import { VIEWPORTS } from '../support/viewports.ts';

const [BAR, RIBBON] = [44, 44];
const SINCLAIR = { width: 256, height: 192 };
const PSION = { width: 640, height: 240 };
const GRIDSCRABBLE = {
  display: SINCLAIR,
  actions: ['Play', 'Turn', 'Snap', 'Hint', 'Skip', 'Menu'],
  region: { x: 16, y: 8, width: 120, height: 40, onlyBeside: true },
  expectsCloseUps: true,
  panel: 'keys',
} as const;

const roomIn = (width, height) => ({ x: 0, y: 0, width, height: height - BAR });

/** Parts that stick out of the room, or lie on one another. */
function clashes({ display, closeUp, actions, panel }, room) {
  const shown = closeUp?.replacesDisplay ? { closeUp: closeUp.box } : { display, closeUp: closeUp?.box };
  const parts = Object.entries({ ...shown, actions, panel }).filter(([, box]) => box?.height > 0);
  const shared = (a, b, start, length) =>
    Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
  const isOut = (box) =>
    shared(box, room, 'x', 'width') < box.width - 1 || shared(box, room, 'y', 'height') < box.height - 1;
  const overlap = (a, b) => shared(a, b, 'x', 'width') > 1 && shared(a, b, 'y', 'height') > 1;
  return parts.flatMap(([name, box], at) => [
    ...(isOut(box) ? [`${name} sticks out`] : []),
    ...parts.slice(0, at).flatMap(([other, its]) => (overlap(box, its) ? [`${name} is on ${other}`] : [])),
  ]);
}

/** What each screen of a whole game asks of the layout. */
async function needsInAGame(rom) {
  const [player, random, deck] = [await playerOf(rom), new Random(1), await Deck.record(rom, { seed: 1 })];
  const found = new Map();
  for (let isOver = false; !isOver; deck.perform(player.act(deck, random))) {
    const [actions, region] = [deck.actions().map(({ label }) => label), deck.zoom()];
    const needs = {
      display: deck.machine,
      actions,
      region,
      expectsCloseUps: !!region,
      panel: deck.wantsKeys() ? 'keys' : undefined,
    };
    found.set(JSON.stringify([actions, region?.width, region?.height, needs.panel]), needs);
    isOver = player.isOver(deck);
  }
  return [...found.values()];
}

test.each(CATALOGUE)('every screen of a game of $id fits every viewport, with all its actions', async (rom) => {
  const screens = await needsInAGame(rom);
  expect(screens.length).toBeGreaterThan(2);
  for (const needs of screens) {
    for (const { width, height, name } of VIEWPORTS) {
      const room = roomIn(width, height - (height > width ? RIBBON : 0));
      const arranged = arrange(needs, room);
      const where = `${needs.actions.join()} at ${name}`;
      expect(clashes(arranged, room), where).toEqual([]);
      expect(arranged.display.width, where).toBeGreaterThanOrEqual(256);
      expect(arranged.actions.height, where).toBeGreaterThanOrEqual(
        actionsHeight(needs.actions, arranged.actions.width),
      );
    }
  }
});

describe.each(VIEWPORTS)('at $name', ({ width, height }) => {
  const room = roomIn(width, height);

  test('a square of Gridscrabble is 8 px or more, and 16 px or more where a finger aims, with the keys open', () => {
    const { scale, closeUp } = arrange(GRIDSCRABBLE, room);
    expect(8 * scale).toBeGreaterThanOrEqual(8);
    expect(8 * (closeUp?.scale ?? scale)).toBeGreaterThanOrEqual(height > width ? 20 : 16);
  });

  test('WordBox keeps its clock in view with the keys open, and upright has its close-up too', () => {
    const region = { x: 338, y: 2, width: 230, height: 236 };
    const { closeUp, display } = arrange(
      { display: PSION, actions: [], region, panel: 'keys', expectsCloseUps: true },
      room,
    );
    expect(closeUp?.replacesDisplay).toBeFalsy();
    expect(display.width).toBeGreaterThanOrEqual(280);
    if (height > width) expect(closeUp).toBeDefined();
  });
});

test('a replay at 320x568 fills the width, and the deck takes what is left', () => {
  const { display, panel } = arrange({ display: SINCLAIR, panel: 'sheet' }, roomIn(320, 568 - RIBBON));
  expect([display.width, panel.height]).toEqual([320, 240]);
});

test('an upright display stays put as keys and a second row of actions come and go', () => {
  const place = (more) => arrange({ display: SINCLAIR, actions: [], ...more }, roomIn(390, 664)).display;
  expect(place({ panel: 'keys' })).toEqual(place({}));
  expect(place({ actions: Array(10).fill('Word') })).toEqual(place({}));
});

test('a close-up takes the display’s place only when asked to, and a magnifying glass never does', () => {
  const region = { x: 200, y: 20, width: 240, height: 200 };
  const closeUp = (more) =>
    arrange({ display: PSION, region, expectsCloseUps: true, ...more }, roomIn(390, 320)).closeUp;
  expect(closeUp({})).toBeUndefined();
  expect(closeUp({ mayReplace: true })).toMatchObject({ replacesDisplay: true });
  expect(closeUp({ mayReplace: true, region: { ...region, onlyBeside: true } })).toBeUndefined();
});

test('a mouse gets whole device pixels', () => {
  expect(arrange({ display: PSION, pixelRatio: 1.5 }, roomIn(1440, 800)).scale).toBe(2);
});

test('rows of actions are evened out, so that the last button does not stand alone', () => {
  const labels = Array(7).fill('Word');
  expect(evenStretch(labels, 390)).toBe(1);
  const perRow = Math.floor((320 - 4) / (44 * evenStretch(labels, 320) + 4));
  expect([actionsHeight(labels, 320), perRow]).toEqual([100, 4]);
});

test('in any window, whatever a game asks for, the display is there and nothing overlaps', () => {
  const between = (min, max) => fc.integer({ min, max });
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const anyNeeds = fc.record({
    display: fc.constantFrom(SINCLAIR, PSION, { width: 512, height: 342 }),
    actions: optional(fc.array(fc.string({ maxLength: 30 }), { maxLength: 30, size: 'max' })),
    panel: fc.constantFrom(undefined, 'keys', 'sheet'),
    region: optional(
      fc.record({ x: between(0, 99), y: between(0, 99), width: between(0, 400), height: between(0, 300) }),
    ),
    mayReplace: fc.boolean(),
    expectsCloseUps: fc.boolean(),
  });
  fc.assert(
    fc.property(anyNeeds, between(240, 1400), between(120, 1400), (needs, width, height) => {
      const room = roomIn(width, height);
      const arranged = arrange(needs, room);
      expect(clashes(arranged, room)).toEqual([]);
      expect(Math.max(arranged.display.width / room.width, arranged.display.height / room.height)).toBeGreaterThan(0.3);
    }),
    { numRuns: 1000 },
  );
});
