// What a session needs from the terminal.

import { randomInt } from 'node:crypto';
import { dateTimeOf, type SaveStore, type SessionHost } from '../../emulator/host.ts';

export function terminalHost(store: SaveStore, notify: (message: string) => void): SessionHost {
  return {
    store,
    notify,
    seed: () => randomInt(2 ** 32),
    now: () => dateTimeOf(new Date()),
    async inSlices(work) {
      while (!work(() => true));
    },
  };
}
