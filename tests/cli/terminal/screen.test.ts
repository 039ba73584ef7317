// The screen as a terminal emulator shows it, at several window sizes.

import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { TerminalScreen } from '../../../cli/terminal/screen.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRom } from '../../../emulator/index.ts';
import { BLUE, RED, YELLOW } from '../../../emulator/spectrum/index.ts';

const corners = defineRom({
  id: 'corners',
  title: 'Corners',
  machine: 'spectrum',
  revision: 1,
  load: async () => (zx) => ({
    run: () =>
      zx.show({
        draw(canvas) {
          canvas.border(BLUE);
          canvas.print(0, 0, '@', { ink: RED, paper: YELLOW, flash: true });
          canvas.print(23, 31, '#');
        },
      }),
    state: () => ({}),
    syncFields: [],
  }),
});

async function open(columns, rows, wide = false) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const written = [];
  const write = (text) => terminal.write(text, () => written.push(text));
  const screen = new TerminalScreen({ columns, rows, trueColour: true, write }, wide);
  const deck = await Deck.record(corners);
  const lineAt = (row) => terminal.buffer.active.getLine(row);
  async function show(caption = 'Ctrl+C quits.') {
    screen.show(deck, caption);
    await new Promise((resolve) => terminal.write('', resolve));
    return Array.from({ length: rows }, (_, row) => lineAt(row).translateToString());
  }
  const find = (lines, character) => {
    const row = lines.findIndex((line) => line.includes(character));
    return [lines[row].indexOf(character), row];
  };
  return { screen, deck, show, find, written, cellAt: (column, row) => lineAt(row).getCell(column) };
}

test.for([
  [32, 24, false],
  [80, 24, false],
  [80, 24, true],
  [63, 25, true],
  [64, 26, true],
  [201, 60, true],
])('at %ix%i (wide: %s) both corners show, and the mouse finds them', async ([columns, rows, wide]) => {
  const { screen, show, find } = await open(columns, rows, wide);
  const lines = await show();
  expect(screen.pointAt(...find(lines, '@'))).toEqual({ x: 4, y: 4 });
  expect(screen.pointAt(...find(lines, '#'))).toEqual({ x: 252, y: 188 });
  expect(lines.join().includes('Ctrl+C')).toBe(columns > 32);
});

test('colours flash inside the border, and a still screen writes nothing', async () => {
  const { deck, show, find, cellAt, written } = await open(80, 30);
  const [column, row] = find(await show(), '@');
  const { palette } = deck.picture();
  const colours = () => [cellAt(column, row).getFgColor(), cellAt(column, row).getBgColor()];
  expect(colours()).toEqual([palette[RED], palette[YELLOW]]);
  expect(cellAt(column - 1, row - 1).getBgColor()).toBe(palette[BLUE]);
  deck.advance(1);
  await show();
  expect(written.at(-1)).toBe('');
  deck.advance(16);
  await show();
  expect(colours()).toEqual([palette[YELLOW], palette[RED]]);
});

test('a caption is only ever text, and leaves nothing behind', async () => {
  const { show } = await open(80, 25);
  const before = await show();
  expect((await show('a \x1b[2J name')).at(-1).trim()).toBe('a \\u001b[2J name');
  expect(await show()).toEqual(before);
});

test('a window that is too small gets a plain message', async () => {
  const { show } = await open(31, 24);
  expect((await show()).join(' ').replace(/\s+/g, ' ')).toContain('too small: 31x24. Make it at least 32x24');
});
