import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  area,
  BLUE,
  buttonRow,
  CYAN,
  RED,
  SCREEN,
  type Scene,
  sprite,
  wrap,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { coloursIn, run } from './bench.ts';

const SOLID = '########\n'.repeat(8);
const choices = (...labels: string[]) => labels.map((label) => ({ label, key: label.charAt(0).toLowerCase() }));
const GRID = [...buttonRow(0, choices('Ant', 'Bee')), ...buttonRow(3, choices('Cat', 'Dog'))];

/** Shows a scene for good, and lists the keys that reach it. */
async function listening(scene: Partial<Scene<never>>) {
  const keys = [];
  const deck = await run((zx) => zx.show<never>({ draw() {}, key: (key) => void keys.push(key), ...scene }));
  return { deck, keys };
}

test('a scene is drawn only when a host looks, and once for each change', async () => {
  let draws = 0;
  const { deck } = await listening({ draw: () => void draws++, buttons: () => GRID });
  deck.perform('type "abc"\ndrag 1 1 to 100 100\nwait 10s');
  expect(draws).toBe(0);
  deck.picture();
  deck.advance(100);
  deck.text();
  expect(draws).toBe(1);
});

test('pictures show in a terminal, but are not text', async () => {
  const { deck } = await listening({
    draw(canvas) {
      canvas.draw(0, 0, sprite(SOLID));
      canvas.print(0, 2, 'board', { picture: true });
      canvas.print(0, 10, 'Tall', { tall: true });
      canvas.print(-1, 30, 'off the edge');
    },
  });
  expect(deck.lines().slice(0, 2)).toEqual(['█ board   Tall', '']);
  expect(deck.text().map(({ text }) => text)).toEqual(['Tall']);
  expect(deck.find('board')).toEqual([]);
});

test('a sprite that is not whole cells, or has the wrong stand-ins, is refused', () => {
  expect(() => sprite('##\n##')).toThrow('unlike one of 2 x 2');
  expect(() => sprite(SOLID, 'ab')).toThrow('is not 1 rows of 1 stand-ins');
});

test('on revision 1 the pointer shows on any colours, never makes a third in a cell, and hides for typing', async () => {
  let style = {};
  const { deck } = await listening({
    draw(canvas) {
      canvas.fill(SCREEN, style);
      canvas.print(1, 1, '##');
    },
  });
  for (let colours = 0; colours < 64; colours++) {
    style = { ink: colours & 7, paper: colours >> 3 };
    deck.perform('press a');
    const bare = coloursIn(deck, 2, 1);
    deck.perform(`move 1 1\nmove 10 10`);
    expect(coloursIn(deck, 2, 1)).not.toEqual(bare);
    for (const row of [1, 2]) expect(new Set(coloursIn(deck, row, 1)).size).toBeLessThanOrEqual(2);
  }
});

test('the pointer is white in a black outline on every ink and paper', async () => {
  let style = {};
  const deck = await run((zx) => zx.show({ draw: (canvas) => canvas.fill(SCREEN, style) }), {}, 2);
  for (let colours = 0; colours < 128; colours++) {
    style = { ink: colours & 7, paper: (colours >> 3) & 7, bright: colours >= 64 };
    deck.perform('move 1 1\nmove 8 8');
    // The arrow's fourth row.
    expect(coloursIn(deck, 1, 1).slice(24, 29)).toEqual([0, 0xffffff, 0xffffff, 0xffffff, 0]);
  }
});

test('a finger leaves no pointer on the screen', async () => {
  const deck = await run((zx) => zx.pause(0), { pointer: 'finger' });
  deck.perform('click 10 10');
  expect(new Set(deck.picture().pixels).size).toBe(1);
});

describe('buttons', () => {
  test('send their key when released inside, and are the actions', async () => {
    const { deck, keys } = await listening({ buttons: () => GRID, zoom: () => area(1, 2, 3, 4) });
    deck.perform('click "Bee"\ndrag "Ant" to "Dog"\nmove 5 5\nbutton-down left\nsuspend\nbutton-up left\npress C');
    expect(keys).toEqual(['b', 'c']);
    expect(deck.actions()).toEqual(choices('Ant', 'Bee', 'Cat', 'Dog'));
    expect(deck.zoom()).toEqual({ x: 16, y: 8, width: 24, height: 32 });
  });

  test('in a menu follow the arrows, and a held Enter chooses once', async () => {
    const { deck, keys } = await listening({ buttons: () => GRID, focus: 'b' });
    deck.perform('press Down');
    expect(deck.describe()).toEqual(['Enter chooses Dog.']);
    deck.perform('key-down Enter\nwait 2s\nkey-up Enter\npress Left\npress Up\npress Space');
    expect(keys).toEqual(['d', 'a']);
  });

  test('in a row fill it, and each has room for its label', () => {
    const labels = fc.array(fc.string({ minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(labels, (names) => {
        const row = buttonRow(0, choices(...names));
        expect(row.reduce((left, { column, width }) => (column === left ? left + width : -1), 0)).toBe(32);
        for (const { label, width } of row) expect(width).toBeGreaterThanOrEqual(label.length);
      }),
    );
  });
});

describe('dialogs', () => {
  test('a question hides the text behind it, and keeps a dropped file for the scene that wants it', async () => {
    const heard = [];
    const deck = await run((zx) =>
      zx.show({
        draw: (canvas) => canvas.print(0, 0, 'Behind'),
        *key() {
          heard.push(yield* zx.ask({ title: 'Sure?', choices: choices('Yes', 'No'), focus: 'n' }));
        },
        other: (event) => void (event.type === 'file' && heard.push(event.name)),
      }),
    );
    deck.perform('press q\nfile "one" "1"\nfile "two" "2"');
    expect(deck.text().map(({ text }) => text)).toEqual(['Sure?', 'Yes', 'No']);
    deck.perform('press Enter\npress q\npress Escape');
    expect(heard).toEqual(['n', 'one', 'two', 'Escape']);
  });

  test('a prompt keeps to its length, says why it refuses, and can be cancelled', async () => {
    const lines = [];
    const deck = await run(function* (zx) {
      const refuse = (line: string) => (line === 'Al' ? 'Taken.' : undefined);
      for (;;) lines.push(yield* zx.prompt({ title: 'Name', value: 'Al', longest: 5, refuse }));
    });
    deck.perform('press Enter\nexpect "Taken."\ntype " Жéxyz"\nexpect-no "Taken."\nclick "OK"\nclick "Cancel"');
    expect(lines).toEqual(['Al éx', undefined]);
  });

  test('long text runs on to further pages', async () => {
    const deck = await run((zx) => zx.read('Help', [`# Top\n${'line\n'.repeat(17)}last`]));
    deck.perform('expect "Help 1/2"\nexpect-no "#"\nexpect-no "last"\nclick "Next"\nexpect "last"\npress Enter');
    expect(deck.lines()[23]).toBe('0 OK, 0:1');
  });

  test('wrapping loses no character, and makes no line too long', () => {
    expect(wrap('one two three\n\nunbreakable', 7)).toEqual(['one two', 'three', '', 'unbreak', 'able']);
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 1, max: 32 }), (text, width) => {
        const lines = wrap(text, width);
        expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(lines.filter((line) => [...line].length > width)).toEqual([]);
      }),
    );
  });
});

describe('loading', () => {
  const loading = () => run((zx) => zx.load('TEST', (canvas) => canvas.fill(SCREEN, { paper: RED })));

  test('stripes the border, brings the colours last, and ends by itself', async () => {
    const deck = await loading();
    expect(deck.lines()[1]).toBe('Program: TEST');
    expect(new Set(deck.picture().borderRows)).toEqual(new Set([RED, CYAN]));
    deck.advance(80);
    expect(new Set(deck.picture().borderRows)).toEqual(new Set([BLUE, YELLOW]));
    expect(coloursIn(deck, 0, 0)[0]).toBe(0xd7d7d7);
    deck.advance(20);
    expect(coloursIn(deck, 23, 31)[0]).toBe(0xd70000);
    deck.perform('wait 2s\nexpect "0 OK"');
    expect(deck.picture().borderRows).toBeUndefined();
  });

  test.each(['press a', 'click 9 9'])('is cut short by %s', async (line) => {
    const deck = await loading();
    deck.perform(line);
    expect(deck.lines()[23]).toBe('0 OK, 0:1');
  });
});
