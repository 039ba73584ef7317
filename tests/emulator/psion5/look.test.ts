// The measurements of a real Series 5's screens.

import { describe, expect, test } from 'vitest';
import { box } from '../../../emulator/index.ts';
import { CANCEL, ChoiceLine, editLine, FONTS, ListModel, OK } from '../../../emulator/psion5/index.ts';
import { artOf, blank, psionWith } from './support.ts';

describe('the faces', () => {
  test.each([
    ['system', 15, 12, 9, 83],
    ['smallBold', 11, 9, 7, 63],
    ['small', 11, 9, 7, 61],
  ])('%s has its measured metrics, and every accent of Windows-1252', (name, height, ascent, digit, newGame) => {
    const font = FONTS[name];
    expect([font.height, font.ascent, font.width('0'), font.width('New game')]).toEqual([
      height,
      ascent,
      digit,
      newGame,
    ]);
    expect(
      [...'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿŒœŠšŸŽž'].filter((c) => !font.has(c)),
    ).toEqual([]);
  });
});

test('the display is 640 x 240 in 16 greys, at 64 Hz', async () => {
  const { deck } = await psionWith((psion) => psion.show(blank()));
  const { width, height, palette } = deck.picture();
  expect([width, height, palette.length, palette[5], palette[10], deck.frameRate]).toEqual([
    640, 240, 16, 0x555555, 0xaaaaaa, 64,
  ]);
});

test('a button is raised, and sinks while the pen is on it', async () => {
  const { deck, play } = await psionWith((psion) =>
    psion.show(blank({ view: () => [psion.button({ box: box(0, 0, 12, 8), label: '', run() {} })] })),
  );
  const raised = [
    '############',
    '#.........+#',
    '#........++#',
    '#..-.-.-.++#',
    '#...-.-.-++#',
    '#.+++++++++#',
    '#++++++++++#',
    '############',
  ];
  expect(artOf(deck, 0, 0, 12, 8)).toEqual(raised);
  play('move 5 5\nbutton-down left');
  expect(artOf(deck, 0, 0, 12, 8)).toEqual([
    '#'.repeat(12),
    '#'.repeat(12),
    ...Array(5).fill('##.........#'),
    '#'.repeat(12),
  ]);
  play('move 50 5');
  expect(artOf(deck, 0, 0, 12, 8)).toEqual(raised);
});

test('toolbar buttons are 70 x 38 and share their outlines', async () => {
  const labels = ['A', 'B', 'C', 'D'];
  const { deck } = await psionWith((psion) =>
    psion.show(blank({ toolbar: () => labels.map((label) => ({ label, run() {} })) })),
  );
  expect(labels.flatMap((label) => deck.find(label))).toEqual([24, 61, 98, 135].map((y) => box(570, y, 70, 38)));
  const rules = artOf(deck, 570, 0, 70, 240).flatMap((row, y) => (row === '#'.repeat(70) ? [y] : []));
  expect(rules).toEqual([0, 24, 61, 98, 135, 172, 239]);
});

describe('a dialog', () => {
  test('of two edit lines and four buttons lies where the real one does', async () => {
    const buttons = [CANCEL, { label: 'Add a place', key: 'Ctrl+A' }, { label: 'More', key: 'Ctrl+M' }, OK];
    const lines = [editLine('Name', 'one', 40), editLine('Place', 'two', 40)];
    const { deck } = await psionWith((psion) => psion.dialog({ title: 'Title', lines, buttons }));
    const rows = (label: string) => deck.find(label).flatMap(({ y, height }) => [y, y + height - 1]);
    expect(deck.zoom()).toEqual(box(121, 52, 398, 136));
    expect(['Title', 'one', 'two', 'OK'].map(rows)).toEqual([
      [56, 77],
      [84, 103],
      [110, 129],
      [142, 164],
    ]);
    expect(buttons.flatMap(({ label }) => deck.find(label))).toEqual(
      [130, 229, 328, 427].map((x) => box(x, 142, 83, 23)),
    );
  });

  test('has its frame, its shadow, and arrows on the focused line alone', async () => {
    const lines = [new ChoiceLine('A', ['one'], 'one'), new ChoiceLine('B', ['two'], 'two')];
    const { deck } = await psionWith((psion) => psion.dialog({ title: 'Title', lines }));
    const { x, y, width, height } = deck.zoom();
    expect(artOf(deck, x, y + height - 8, 6, 1)).toEqual(['##..-.']);
    expect(artOf(deck, x + width - 6, y + height - 8, 13, 1)).toEqual(['.+++##------.']);
    expect(artOf(deck, x + 10, y + height - 6, 1, 13).join('')).toBe('.+++##------.');
    const [[one], [two]] = [deck.find('one'), deck.find('two')];
    expect(artOf(deck, one.x - 18, one.y + 9, 19, 1)).toEqual(['.############.....-']);
    expect(artOf(deck, two.x - 18, two.y + 9, 19, 1)).toEqual(['..................-']);
  });
});

test('a message is 27 high, 6 from the edges, and shows for two seconds', async () => {
  const { deck, play } = await psionWith((psion) =>
    psion.show(blank({ key: () => psion.inform('Hello', 'top right') })),
  );
  play('key-down a');
  const [{ x, y, width, height }] = deck.find('Hello');
  expect([x + width - 1, y, height]).toEqual([633, 6, 27]);
  expect(artOf(deck, x + 5, 6, 1, 27).join('')).toBe(`##.${'#'.repeat(20)}--##`);
  play('key-up a\nwait 127\nexpect "Hello"\nwait 1\nexpect-no "Hello"');
});

test('a scroll bar is 23 wide, with both arrows at the bottom and a grey one at the limit', async () => {
  const list = { box: box(0, 0, 100, 215), model: new ListModel(50, 9, 0), row: (index) => [`Row ${index}`] };
  const { deck } = await psionWith((psion) => psion.show(blank({ view: () => psion.listBox(list) })));
  expect(deck.find('Row 1')).toMatchObject([{ y: 24, height: 21 }]);
  expect(artOf(deck, 76, 100, 24, 1)).toEqual([`.#${'.'.repeat(21)}#`]);
  expect([168, 191, 214].map((y) => artOf(deck, 77, y, 23, 1)[0])).toEqual(Array(3).fill('#'.repeat(23)));
  expect([183, 198].map((y) => artOf(deck, 84, y, 9, 1)[0])).toEqual(['-'.repeat(9), '#'.repeat(9)]);
});
