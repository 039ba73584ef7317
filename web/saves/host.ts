// What the emulator needs from the browser in order to read and write saves. The player adds to it, in player/host.ts.

import type { SessionHost } from '../../emulator/host.ts';
import { waitFor } from '../page/long-waits.ts';
import { notify } from '../page/notices.ts';
import { now } from '../page/time.ts';
import { store } from './store.ts';
import type { TabLocks } from './tab-lock.ts';

/** It takes no locks, so it is for recordings and the player's name, and for looking at games. */
export const HOST: SessionHost = {
  store,
  seed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  now,
  inSlices: waitFor,
  notify,
  loadsOnDemand: true,
};

/** A host that may play or replace a game. */
export function hostWith(locks: TabLocks): SessionHost {
  return {
    ...HOST,
    claim: (key) => locks.claim(key),
    store: {
      read: (key) => store.read(key),
      write: async (key, record) => ((await locks.mayWrite(key, record)) ? store.write(key, record) : undefined),
      keys: (prefix) => store.keys(prefix),
      remove: (key) => store.remove(key),
      isStored: (key) => store.isStored(key),
      setAside: (key, record) => store.setAside(key, record),
    },
  };
}
