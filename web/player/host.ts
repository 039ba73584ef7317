// What a session needs from the browser.

import type { Options, SessionHost } from '../../emulator/host.ts';
import { matches } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import { preference } from '../page/preferences.ts';
import { inSlices, now } from '../page/time.ts';
import type { Claim } from '../saves/claim.ts';
import { store } from '../saves/store.ts';

export function usesFinger(): boolean {
  const chosen = preference('pointer');
  return chosen ? chosen === 'finger' : matches('(pointer: coarse)');
}

export function browserHost(claim: Claim): SessionHost {
  return {
    store: {
      read: (key) => store.read(key),
      write: async (key, save) => (claim.held ? store.write(key, save) : undefined),
      setAside: (key, record) => store.setAside(key, record),
    },
    seed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    now,
    settings: (): Options => ({ pointer: usesFinger() ? 'finger' : 'mouse' }),
    keepsLastVisit: true,
    inSlices,
    notify,
  };
}
