import { toBytes } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRom } from '../../../emulator/index.ts';

/** Runs a program on a Mac. What it passes to `note` gathers in `notes`. */
export async function onMac(program, { options = {}, files = {} } = {}) {
  const notes = [];
  const boot = (mac) => ({
    run: () => program(mac, (note) => void notes.push(note)),
    state: () => ({}),
    syncFields: [],
    ...mac.hooks,
  });
  const rom = defineRom({ id: 'test', title: 'Test', machine: 'mac', revision: 1, load: async () => boot });
  const disk = new Map(Object.entries(files).map(([name, content]) => [name, toBytes(content)]));
  return { deck: await Deck.record(rom, { options, files: disk }), notes };
}

/** A part of the screen as rows of `#` and `.`. */
export function art(deck, x, y, width, height) {
  const { pixels, palette } = deck.picture();
  const at = (column, row) => (palette[pixels[(y + row) * 512 + x + column]] === 0 ? '#' : '.');
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => at(column, row)).join(''),
  );
}

export const rows = (text) => text.trim().split(/\s+/);
export const column = (deck, x, y, height) => art(deck, x, y, 1, height).join('');
