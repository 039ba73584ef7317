// The pixels that were measured on the real system.

import { expect, test } from 'vitest';
import { box } from '../../../emulator/index.ts';
import { COLOURS, dialogArea } from '../../../emulator/mac/index.ts';
import { art, column, onMac, rows } from './support.ts';

const choose = () => {};
const MENUS = [
  { title: 'File', items: [{ label: 'File', key: 'N', choose }, '-', { label: 'Edit', enabled: false, choose }] },
  { title: 'Edit', items: [] },
];

async function showing(view) {
  return (await onMac((mac) => mac.run({ menus: () => MENUS, view: view(mac) }))).deck;
}

test('the corners, the menu bar and the desktop', async () => {
  const deck = await showing(() => () => []);
  expect(art(deck, 0, 0, 6, 6)).toEqual(rows('#####. ###... ##.... #..... #..... ......'));
  expect(art(deck, 200, 18, 4, 4)).toEqual(rows('.... #### #.#. .#.#'));
  expect(column(deck, 23, 2, 13).search('#')).toBe(1);
  // The stems of F and E stand one pixel right of pens at 42 and 78.
  for (const x of [43, 79]) expect(art(deck, x - 1, 4, 2, 11).join(' ')).toBe(`.. ${'.# '.repeat(9)}..`);
});

test('an open menu', async () => {
  const deck = await showing(() => () => []);
  deck.perform('click "File"\nmove 400 200');
  expect(art(deck, 32, 1, 43, 1)).toEqual([`.${'#'.repeat(41)}.`]);
  // L is 33, and the widest item is 25, so R is 33 + 25 + 52 + 1. Three items end at 20 + 48.
  expect(art(deck, 33, 21, 81, 2)).toEqual([`#${'.'.repeat(77)}#.#`, `#${'.'.repeat(77)}##.`]);
  expect(art(deck, 34, 44, 6, 1)).toEqual(['#.#.#.']);
  expect(art(deck, 33, 67, 8, 3)).toEqual(rows('#....... ######## #.######'));
  const dimmed = art(deck, 48, 52, 25, 16).flatMap((row, y) =>
    [...row].flatMap((ink, x) => (ink === '#' ? [(x + y) % 2] : [])),
  );
  expect(new Set(dimmed)).toEqual(new Set([1]));
});

test('a title bar, active and not', async () => {
  const deck = await showing((mac) => {
    const window = mac.newWindow(box(100, 100, 300, 200));
    return (active) => window.nodes({ title: 'A', active, close: choose }, []);
  });
  expect(column(deck, 104, 100, 20)).toBe('#...#.#.#.#.#.#...#.');
  expect(art(deck, 100, 104, 23, 2)).toEqual(['#.######.###########.##', '#........#.........#...']);
  deck.perform('drag "▣" to "Control Panel"\nwait 20');
  expect(column(deck, 104, 100, 20)).toBe('#.................#.');
});

test('a dialog, its default button, a check box and a radio button', async () => {
  const area = dialogArea(200, 100);
  const { x, y } = area;
  const { deck } = await onMac((mac) =>
    mac.dialog({
      area,
      view: () => [
        mac.checkBox({ label: 'A', at: { x, y }, on: true, choose }),
        mac.radioButton({ label: 'B', at: { x: x + 40, y }, on: true, choose }),
      ],
      buttons: () => [{ label: 'OK', key: 'Enter', box: box(x + 104, y + 54, 59, 20), choose }],
    }),
  );
  expect(art(deck, x - 8, y + 40, 9, 1)).toEqual(['#..##....']);
  expect(art(deck, x + 100, y + 50, 11, 9)).toEqual(
    rows(`.....###### ...######## ..######### .#####..... .###...####
          ####.##.... ###..#..... ###.#...... ###.#......`),
  );
  expect(art(deck, x, y, 12, 3)).toEqual(rows('############ ##........## #.#......#.#'));
  expect(art(deck, x + 40, y + 2, 12, 3)).toEqual(rows('.#........#. .#..####..#. #..######..#'));
});

test('a scroll bar', async () => {
  const area = box(100, 100, 200, 98);
  const { deck } = await onMac((mac) => {
    const list = mac.newList(area);
    list.show(Array.from({ length: 20 }, () => ({ label: '' })));
    return mac.dialog({ area, view: () => list.nodes() });
  });
  expect(art(deck, 284, 107, 16, 3)).toEqual(rows('#.#.........#..# #####.....####.# #...#.....#....#'));
  expect(art(deck, 284, 130, 16, 4)).toEqual(
    rows('##............## ################ #...#...#...#..# #.#...#...#...##'),
  );
});

test('one bit draws every colour but white as black', async () => {
  const red = { box: box(0, 0, 1, 1), paint: (surface) => surface.pixel(99, 99, COLOURS.red) };
  const program = (mac) => mac.run({ menus: () => [], view: () => [red] });
  for (const [display, rgb] of [
    ['mono', 0],
    ['colour', 0xdd0806],
  ]) {
    const { pixels, palette } = (await onMac(program, { options: { display } })).deck.picture();
    expect(palette[pixels[99 * 512 + 99]]).toBe(rgb);
  }
});
