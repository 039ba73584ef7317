// The player's IndexedDB, as another tab of the same profile finds it.

import type { Page } from 'playwright-core';
import type { Save } from '../../../emulator/session/saving.ts';

/** Every record, after writing those given. */
export function stored(page: Page, writes: Record<string, unknown> = {}): Promise<Record<string, Save>> {
  return page.evaluate(async (writes) => {
    const opening = indexedDB.open('inkey');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    for (const [key, record] of Object.entries(writes)) saves.put(record, key);
    const [keys, records] = [saves.getAllKeys(), saves.getAll()];
    await new Promise((done) => saves.transaction.addEventListener('complete', done));
    opening.result.close();
    return Object.fromEntries(keys.result.map((key, at) => [key, records.result[at]]));
  }, writes);
}
