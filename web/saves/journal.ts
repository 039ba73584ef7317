// A browser may drop an IndexedDB write that starts as the page closes, and WebKit usually does. So a closing page
// also leaves its unstored changes in localStorage, which is synchronous. The next page to read a save takes them.

import type { Change } from '../../emulator/host.ts';
import { STORAGE } from '../page/site.ts';

/** The 1 is the format's version. A journal is a JSON list of changes, and its name sorts by when it was written. */
const PREFIX = `${STORAGE}.journal1.`;
let ownName = '';

/** Replaces this page's journal. With no changes, it only removes it. */
export function writeJournal(changes: readonly Change[]): void {
  try {
    if (ownName) localStorage.removeItem(ownName);
    ownName = changes.length > 0 ? `${PREFIX}${Date.now()}.${Math.random()}` : '';
    if (ownName) localStorage.setItem(ownName, JSON.stringify(changes));
  } catch {
    // It is blocked, or the changes are too large for it. IndexedDB may yet take them.
  }
}

/** Removes the journals of other pages, and gives their changes. */
export function takeJournals(): Change[] {
  const changes: Change[] = [];
  try {
    for (const name of Object.keys(localStorage).sort()) {
      if (!name.startsWith(PREFIX) || name === ownName) continue;
      const text = localStorage.getItem(name) ?? '[]';
      localStorage.removeItem(name);
      changes.push(...JSON.parse(text));
    }
  } catch {
    // It is blocked, or a journal is damaged. The saves are then as IndexedDB has them.
  }
  return changes.filter((change) => typeof change?.key === 'string');
}
