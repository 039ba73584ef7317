import { describe, expect, test } from 'vitest';
import {
  artOf,
  at,
  BLUE,
  COMMA,
  chr,
  codeOf,
  RED,
  type Spectrum,
  tab,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { frequencyOf } from '../../../emulator/spectrum/notes.ts';
import { after, coloursIn, run } from './bench.ts';

describe('colour', () => {
  test('an attribute is 56 at power-on, and packs ink, paper, BRIGHT and FLASH', async () => {
    const seen = [];
    await after((zx) => {
      zx.ink(YELLOW);
      zx.print({ paper: BLUE, bright: true, flash: true }, 'a');
      zx.print('b');
      seen.push(zx.attr(5, 5), zx.attr(0, 0), zx.attr(1, 0));
    });
    expect(seen).toEqual([56, 6 + 8 + 64 + 128, 6 + 56]);
  });

  test('colours are at D7, or at FF when bright, and bright black is black', async () => {
    const deck = await after((zx) => {
      for (const bright of [false, true]) zx.print(...[0, 1, 2, 4, 7].flatMap((paper) => [{ paper, bright }, ' ']));
    });
    const papers = (row: number) => [0, 1, 2, 3, 4].map((column) => coloursIn(deck, row, column)[0]);
    expect(papers(0)).toEqual([0, 0x0000d7, 0xd70000, 0x00d700, 0xd7d7d7]);
    expect(papers(1)).toEqual([0, 0x0000ff, 0xff0000, 0x00ff00, 0xffffff]);
  });

  test('FLASH swaps ink and paper every 16 frames, in pixels and in cells', async () => {
    const deck = await after((zx) => zx.print({ flash: true, ink: RED }, ' '));
    const papers = [15, 1, 15, 1].map((frames) => {
      deck.advance(frames);
      expect(deck.cells()[0][0].paper).toBe(coloursIn(deck, 0, 0)[0]);
      return coloursIn(deck, 0, 0)[0];
    });
    expect(papers).toEqual([0xd7d7d7, 0xd70000, 0xd70000, 0xd7d7d7]);
  });

  test('a second PLOT in a cell recolours the first', async () => {
    const deck = await after((zx) => {
      zx.plot(0, 175);
      zx.ink(RED);
      zx.plot(1, 175);
    });
    expect(coloursIn(deck, 0, 0).slice(0, 3)).toEqual([0xd70000, 0xd70000, 0xd7d7d7]);
  });

  test('the two input rows take the colour of the border', async () => {
    const deck = await after((zx) => zx.border(BLUE));
    expect(deck.picture().border).toBe(BLUE);
    expect([21, 22, 23].map((row) => coloursIn(deck, row, 9)[0])).toEqual([0xd7d7d7, 0x0000d7, 0x0000d7]);
  });
});

describe('characters', () => {
  test('are ASCII with three changes, and then the blocks in their own order', () => {
    expect([94, 96, 127, 97].map(chr).join('')).toBe('↑£©a');
    expect(Array.from({ length: 16 }, (_, block) => chr(128 + block)).join('')).toBe(' ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█');
    expect([' ', '£', '█', chr(164), 'Ж'].map(codeOf)).toEqual([32, 96, 143, 164, undefined]);
  });

  test('UDGs start as A to U, and a redefinition leaves what is already printed', async () => {
    const deck = await after((zx) => {
      zx.write(chr(144), chr(164));
      zx.write(zx.udg('a', artOf('?'), '♥'), '?');
    });
    expect(deck.lines()[0]).toBe('AU♥?');
    expect(coloursIn(deck, 0, 2)).toEqual(coloursIn(deck, 0, 3));
    expect(deck.text().map(({ text }) => text)).toEqual(['AU ?']);
  });

  test('an accent is kept in the text, and what the font lacks shows as a question mark', async () => {
    const deck = await after((zx) => zx.print('ée\x1bЖ'));
    expect(deck.lines()[0]).toBe('ée??');
    expect(coloursIn(deck, 0, 0)).toEqual(coloursIn(deck, 0, 1));
  });
});

describe('PRINT', () => {
  test('the comma and TAB overwrite what they pass', async () => {
    const deck = await after((zx) => zx.write('x'.repeat(32), at(0, 0), 'a', COMMA, 'b', tab(20), 'c'));
    expect(deck.lines()[0]).toBe(`${'a'.padEnd(16)}b   c${'x'.repeat(11)}`);
  });

  test('a full screen scrolls', async () => {
    const deck = await after((zx) => {
      for (let line = 1; line <= 24; line++) zx.print(line);
    });
    expect([deck.lines()[0], deck.lines()[21]]).toEqual(['3', '24']);
  });
});

test.each<[string, (zx: Spectrum) => void]>([
  ['9 STOP statement, 30:1', (zx) => zx.stop()],
  ['5 Out of screen, 30:1', (zx) => zx.printAt(22, 0, 'x')],
  ['B Integer out of range, 30:1', (zx) => zx.beep(11, 0).next()],
  ['B Integer out of range, 30:1', (zx) => zx.beep(1, 70).next()],
  ['K Invalid colour, 30:1', (zx) => zx.ink(10)],
  ['A Invalid argument, 30:1', (zx) => zx.udg('V', artOf('V'))],
])('the report %s shows, and a key runs the program again', async (report, statement) => {
  let runs = 0;
  const deck = await after((zx) => {
    zx.line = 30;
    if (runs++ === 0) statement(zx);
  });
  expect(deck.lines()[23]).toBe(report);
  deck.perform('press Enter');
  expect([runs, deck.lines()[23]]).toEqual([2, '']);
});

test('BEEP 1 holds the program for 50 frames, at an equal-tempered pitch', async () => {
  const deck = await run(function* (zx) {
    yield* zx.beep(1, 9);
  });
  deck.perform('until "0 OK"');
  expect(deck.frame).toBe(50);
  const samples = deck.takeSounds()[0].render();
  expect(samples.filter((sample, index) => sample > 0 && !(samples[index - 1] > 0)).length).toBeCloseTo(440, -0.5);
  for (const pitch of [-60, -12, 0, 0.5, 69])
    expect(frequencyOf(pitch) / (261.63 * 2 ** (pitch / 12))).toBeCloseTo(1, 3);
});

test('RANDOMIZE 1 gives the values of the ZX81', async () => {
  const seeds = [];
  await after((zx) => {
    zx.randomize(1);
    while (seeds.length < 10) seeds.push(zx.rnd() * 65_536);
  });
  expect(seeds).toEqual([149, 11249, 57305, 38044, 35283, 24819, 26463, 18689, 25472, 9901]);
});

describe('the keyboard', () => {
  const polling = (read: (zx: Spectrum) => string, codes: number[]) =>
    run(function* (zx) {
      for (;;) {
        const key = read(zx);
        if (key !== '') codes.push(codeOf(key));
        yield* zx.wait(1);
      }
    });

  test('INKEY$ reads each tap once, with the codes of the real machine', async () => {
    const codes = [];
    const deck = await polling((zx) => zx.inkey(), codes);
    for (const key of 'a Shift+A Enter Space Shift+0 Shift+5 Shift+6 Shift+7 Shift+8 Left Tab'.split(' ')) {
      deck.perform(`press ${key}`);
    }
    expect(codes).toEqual([97, 65, 13, 32, 12, 8, 10, 11, 9, 8]);
  });

  test('the raw INKEY$ sees one held key, and not two', async () => {
    const codes = [];
    (await polling((zx) => zx.held(), codes)).perform('key-down a\nwait 3\nkey-down b\nwait 3');
    expect(codes).toEqual([97, 97, 97]);
  });

  test('a held key repeats after 35 frames, and then every 5', async () => {
    const frames = [];
    const deck = await run(function* (zx) {
      while (yield* zx.nextKey()) frames.push(zx.frame);
    });
    deck.perform('key-down a\nwait 46');
    expect(frames).toEqual([0, 35, 40, 45]);
  });

  test.each(['Shift+Space', 'Escape'])('%s is BREAK', async (key) => {
    const deck = await after(() => {});
    deck.perform(`press ${key}`);
    expect(deck.lines()[23]).toBe('L BREAK into program, 0:1');
  });

  test('INPUT edits a line at the foot, and gives back the rows that a long one covered', async () => {
    const deck = await run(function* (zx) {
      zx.printAt(21, 0, 'kept');
      zx.printAt(0, 0, (yield* zx.input('Name? ')).trim());
    });
    deck.perform('type "Anx"\npress Backspace\ntype "a"\npress Left');
    expect(deck.lines()[23]).toBe('Name? "AnLa"');
    deck.perform(`type "n"\npress Right\ntype "${' '.repeat(70)}"\nexpect-no "kept"\npress Enter`);
    expect([deck.lines()[0], deck.lines()[21]]).toEqual(['Anna', 'kept']);
  });
});

test('the mouse has a place and two buttons', async () => {
  let machine: Spectrum;
  const deck = await after((zx) => {
    machine = zx;
  });
  deck.perform('move 30 40\nbutton-down right');
  expect(machine.mouse).toEqual({ x: 30, y: 40, left: false, right: true });
});
