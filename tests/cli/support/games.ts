// Games of one's own, as source text, for the command line to load.

export const tape = (body, rom = 'scrambled-words') => `inkey-tape 1\nrom ${rom}\n${body}\n`;

/** A ZX81 game that echoes keys and keeps them on its disk. X makes it throw, on line 17. */
export const ECHO = `import { defineRom } from 'inkey';
import { inverse } from 'inkey/zx81';

export default defineRom({
  id: 'echo',
  title: 'Echo',
  machine: 'zx81',
  revision: 1,
  load: async () => (zx) => {
    let typed: string = String.fromCharCode(...(zx.disk.read('typed') ?? []));
    return {
      *run() {
        for (;;) {
          zx.printAt(0, 0, inverse('ECHO'), ' ', typed);
          const key = yield* zx.nextKey();
          if (key === 'X') {
            throw new Error('it \\x1b[31mbroke');
          }
          typed += key;
          zx.disk.write('typed', typed);
        }
      },
      state: () => ({ typed, draw: zx.random.state, files: zx.disk.list(), region: zx.region }),
      syncFields: ['typed'],
    };
  },
});
`;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what the tests look for
export const CONTROL_CHARACTER = /[\x00-\x09\x0b-\x1f\x7f-\x9f]/;
