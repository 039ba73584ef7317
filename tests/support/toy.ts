// Little ROMs for testing the machinery under the games.

import { Deck } from '../../emulator/deck/deck.ts';
import { defineRom } from '../../emulator/index.ts';
import { readTape } from '../../emulator/tape/tape.ts';

/** A ZX81 ROM that runs `program(zx, state)`, and then waits for ever unless `ends`. */
export function toyRom(program, { ends = false, options = {} } = {}) {
  return defineRom({
    id: 'toy',
    title: 'Toy',
    machine: 'zx81',
    revision: 2,
    options,
    load: async () => (zx) => {
      const state = { log: [], atRest: false };
      return {
        *run() {
          yield* program(zx, state) ?? [];
          if (!ends) yield* zx.wait(Number.POSITIVE_INFINITY);
        },
        state: () => ({ ...state }),
        syncFields: ['log'],
        atRest: () => state.atRest,
      };
    },
  });
}

/** Logs each key. S saves the log and rests, R reads the file "secret", and X crashes. */
export const notebook = toyRom(
  function* (zx, state) {
    state.saved = new TextDecoder().decode(zx.disk.read('notes') ?? new Uint8Array());
    state.atRest = true;
    for (;;) {
      const key = yield* zx.nextKey();
      state.atRest = key === 'S';
      if (key === 'X') throw new Error('the notebook tore');
      if (key === 'S') zx.disk.write('notes', state.saved + state.log.join(''));
      else state.log.push(key === 'R' ? zx.disk.read('secret')?.length : key);
      zx.printAt(0, 0, state.log.slice(-32).join(''));
    }
  },
  { options: { page: { kind: 'launch', description: 'Where to open', range: [1, 9] } } },
);

export const tapeOf = (body, rom = notebook) => readTape(`inkey-tape 1\nrom ${rom.id}\n${body}`, 'test.tape', [rom]);

/** A deck at the end of a whole tape's text. */
export async function replayed(text, roms = [notebook]) {
  const deck = await Deck.replay(readTape(text, 'test.tape', roms));
  deck.seek();
  return deck;
}
