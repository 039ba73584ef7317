// A browser may delete a site's data when it wants the room, and Safari does after seven days without a visit.
// This asks it not to, once, and tells the player what they can do if it will not promise.

import { matches } from '../page/browser.ts';
import { attempt, notify } from '../page/notices.ts';
import { setPreference } from '../page/preferences.ts';
import { exportSaves, store } from './store.ts';

/** A notice takes room from a phone's display, and would move a game between two taps. There it waits for the shelf. */
export async function askToPersist(): Promise<void> {
  // While saving fails there is a stronger warning on show.
  await store.flush();
  if (store.waiting.length > 0) return;
  setPreference('persistence', 'asked');
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  if (matches('(pointer: coarse)')) setPreference('persistence', 'refused');
  else adviseExport();
}

export function adviseExport(): void {
  setPreference('persistence', 'asked');
  notify(
    'This browser may clear your games if you stay away. To be safe, export a copy now and then, from Recordings.',
    {
      label: 'Export saves',
      accept: () => attempt('Nothing was exported.', exportSaves),
    },
  );
}
