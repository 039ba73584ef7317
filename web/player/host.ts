// What a session needs from the browser.

import type { Options, SessionHost, Share } from '../../emulator/host.ts';
import { isApple } from '../input/keys.ts';
import { matches } from '../page/browser.ts';
import { preference } from '../page/preferences.ts';
import { hostWith } from '../saves/host.ts';
import type { TabLocks } from '../saves/tab-lock.ts';

export function usesFinger(): boolean {
  const chosen = preference('pointer');
  return chosen ? chosen === 'finger' : matches('(pointer: coarse)');
}

export function browserHost(locks: TabLocks, offer: (share: Share) => void): SessionHost {
  return {
    ...hostWith(locks),
    settings: (): Options => ({
      pointer: usesFinger() ? 'finger' : 'mouse',
      // A finger has the machine's own keys, and they say Ctrl.
      shortcuts: usesFinger() ? 'ctrl' : isApple() ? 'option' : 'alt',
      clipboard: 'host',
    }),
    offer,
  };
}
