// What a session needs from the browser.

import type { Options, SessionHost, Share } from '../../emulator/host.ts';
import { isApple } from '../input/keys.ts';
import { matches } from '../page/browser.ts';
import { notify } from '../page/notices.ts';
import { preference } from '../page/preferences.ts';
import { inSlices, now } from '../page/time.ts';
import { store } from '../saves/store.ts';
import type { TabLock } from '../saves/tab-lock.ts';

export function usesFinger(): boolean {
  const chosen = preference('pointer');
  return chosen ? chosen === 'finger' : matches('(pointer: coarse)');
}

export function browserHost(lock: TabLock, offer: (share: Share) => void): SessionHost {
  return {
    store: {
      read: (key) => store.read(key),
      write: async (key, save) => (lock.held ? store.write(key, save) : undefined),
      keys: (prefix) => store.keys(prefix),
      remove: (key) => store.remove(key),
      setAside: (key, record) => store.setAside(key, record),
    },
    seed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    now,
    settings: (): Options => ({
      pointer: usesFinger() ? 'finger' : 'mouse',
      // A finger has the machine's own keys, and they say Ctrl.
      shortcuts: usesFinger() ? 'ctrl' : isApple() ? 'option' : 'alt',
      clipboard: 'host',
    }),
    inSlices,
    notify,
    offer,
  };
}
