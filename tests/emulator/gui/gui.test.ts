import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sinclairFont as font } from '../../../charset/sinclair/font.ts';
import { box, contains } from '../../../emulator/core/geometry.ts';
import { EditModel } from '../../../emulator/gui/edit-model.ts';
import { findByPrefix, ListModel } from '../../../emulator/gui/list-model.ts';
import { Stage } from '../../../emulator/gui/stage.ts';
import { checkerboard, Surface } from '../../../emulator/gui/surface.ts';
import { fitText, offsetAt, wrapText } from '../../../emulator/gui/text-layout.ts';
import { viewDisplay } from '../../../emulator/gui/view.ts';

describe('the raster', () => {
  const size = fc.integer({ min: -4, max: 20 });
  const anyBox = fc.tuple(size, size, size, size).map((sides) => box(...sides));

  test('a pattern is tiled from the corner of the screen, inside both its box and the clip', () => {
    fc.assert(
      fc.property(anyBox, anyBox, (area, clip) => {
        const surface = new Surface(16, 16);
        surface.clipped(clip, () => surface.fill(area, checkerboard(1, 2)));
        const expected = surface.pixels.map((_, at) => {
          const point = { x: at % 16, y: at >> 4 };
          return contains(area, point) && contains(clip, point) ? 1 + ((point.x + point.y) % 2) : 0;
        });
        expect(surface.pixels).toEqual(expected);
      }),
    );
  });

  test('nothing is drawn outside the clip', () => {
    fc.assert(
      fc.property(anyBox, anyBox, (area, clip) => {
        const surface = new Surface(16, 16);
        surface.clipped(clip, () => {
          surface.oval(area, 1);
          surface.frame(area, 1);
          surface.line(area, { x: area.width, y: area.height }, 1, 3);
          surface.textIn(area, font, 'MW', 1, 'centre');
          surface.recolour(area, [2]);
        });
        expect(surface.pixels.filter((pixel, at) => pixel && !contains(clip, { x: at % 16, y: at >> 4 }))).toHaveLength(
          0,
        );
      }),
    );
  });
});

describe('text layout', () => {
  test('wraps at spaces, and inside a word only when it must', () => {
    expect(wrapText(font, 'to be or\n\nextraordinary', 40).map(({ text }) => text)).toEqual([
      'to be',
      'or',
      '',
      'extra',
      'ordin',
      'ary',
    ]);
  });

  test('every line fits, and sits at its offset, and no letter is lost', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(...'ab  \n'), maxLength: 40 }),
        fc.integer({ min: 8, max: 80 }),
        (text, width) => {
          const lines = wrapText(font, text, width);
          for (const line of lines)
            expect([font.width(line.text) <= width, text.startsWith(line.text, line.start)]).toEqual([true, true]);
          expect(
            lines
              .map((line) => line.text)
              .join('')
              .replace(/\s/g, ''),
          ).toBe(text.replace(/\s/g, ''));
        },
      ),
    );
  });

  test('cuts with an ellipsis, and finds the nearest gap', () => {
    expect([fitText(font, 'abcdef', 48), fitText(font, 'abcdef', 40)]).toEqual(['abcdef', 'ab...']);
    expect([-5, 4, 5, 99].map((x) => offsetAt(font, 'abc', x))).toEqual([0, 0, 1, 3]);
  });
});

test('an edit replaces its selection, and refuses what does not fit', () => {
  const edit = new EditModel('old', { maxLength: 3, accepts: (character) => character !== '!' });
  const keys = ['a', 'c', '!', 'Left', 'b', 'd', 'Shift+Home', 'Backspace', 'Enter'];
  expect(keys.map((key) => `${edit.key(key)} ${edit.text}`)).toEqual([
    ...['done a', 'done ac', 'refused ac', 'done ac', 'done abc', 'refused abc', 'done abc', 'done c'],
    'not-for-me c',
  ]);
});

test('a list keeps its selection in view, even when it shrinks', () => {
  const list = new ListModel(20, 5);
  for (const key of ['Down', 'PageDown', 'PageDown']) list.key(key);
  expect([list.selected, list.visibleRows()]).toEqual([8, [4, 5, 6, 7, 8]]);
  list.count = 2;
  expect([list.selected, list.visibleRows()]).toEqual([1, [0, 1]]);
  expect(findByPrefix(['Émile', 'Bo', 'emma'], 'EM', 1)).toBe(2);
});

test('text under something opaque is not in the text layer', () => {
  const view = () => [
    { box: box(0, 0, 10, 8), text: 'seen' },
    { box: box(20, 20, 10, 8), text: 'secret' },
    { box: box(15, 15, 30, 30), opaque: true },
    { box: box(20, 20, 10, 8), text: ' O  K ' },
  ];
  const display = viewDisplay({ width: 64, height: 64, paper: 0, palette: () => [], view });
  expect([display.lines(), display.find('secret'), display.find('O K')]).toEqual([
    ['seen', 'O K'],
    [],
    [box(20, 20, 10, 8)],
  ]);
});

describe('a button', () => {
  const [inside, outside] = [
    { x: 5, y: 5 },
    { x: 50, y: 5 },
  ];

  test.each([
    ['is pressed by a release inside it', [{ type: 'button-up', ...inside }], 'pressed'],
    ['is not by a release outside', [{ type: 'button-up', ...outside }], 'escaped'],
    ['is not when the player goes away', [{ type: 'suspend' }, { type: 'button-up', ...inside }], 'escaped'],
  ])('%s', (_, ending, result) => {
    const events = [{ type: 'button-down', ...inside }, ...ending, { type: 'key-down', key: 'Escape' }];
    const stage = new Stage({
      *next() {
        yield { until: 0, input: true };
        return events.shift();
      },
      putBack: (event) => events.unshift(event),
    });
    const area = box(0, 0, 10, 10);
    const press = function* () {
      return (yield* stage.trackButton(area, () => {})) ? 'pressed' : undefined;
    };
    const dialog = stage.show({ key: () => 'escaped' }, press);
    let step = dialog.next();
    while (!step.done) step = dialog.next();
    expect([step.value, stage.layers]).toEqual([result, []]);
  });
});
