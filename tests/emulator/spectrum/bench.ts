// Runs a few lines of program on a Spectrum.

import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRom, type Program } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';

export function run(program: (zx: Spectrum) => Program, options = {}, machineRevision = 1): Promise<Deck> {
  return Deck.record(
    defineRom({
      id: 'bench',
      title: 'Bench',
      machine: 'spectrum',
      revision: 1,
      machineRevision,
      load: async () => (zx) => ({
        run: () => program(zx),
        state: () => ({}),
        syncFields: [],
        actions: () => zx.actions(),
        zoom: () => zx.zoom(),
        describe: () => zx.describe(),
      }),
    }),
    { options },
  );
}

/** Does something, and then waits with the screen as it is. */
export function after(statements: (zx: Spectrum) => void): Promise<Deck> {
  return run(function* (zx) {
    statements(zx);
    yield* zx.pause(0);
  });
}

/** The colours of one cell's 64 pixels, as 0xRRGGBB. */
export function coloursIn(deck: Deck, row: number, column: number, { pixels, palette } = deck.picture()): number[] {
  return Array.from({ length: 64 }, (_, at) => palette[pixels[(8 * row + (at >> 3)) * 256 + 8 * column + (at & 7)]]);
}
