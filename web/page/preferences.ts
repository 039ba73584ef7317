// The few choices that belong to the browser and not to a game. Without storage they last until the page closes.

import { Changes } from './parts.ts';
import { STORAGE } from './site.ts';

/**
 * `unwanted` is followed by a game's id, and holds the key of a put-aside game that the ribbon is not to mention.
 * `editor` is followed by a program's key, and says whether its editor is open.
 */
type Preference =
  `${'unwanted' | 'editor'}.${string}` | 'theme' | 'muted' | 'backlight' | 'view' | 'pointer' | 'case' | 'persistence';

const unsaved = new Map<Preference, string>();
const changes = new Changes();

export function preference(name: Preference): string | undefined {
  changes.track();
  try {
    return unsaved.get(name) ?? localStorage.getItem(`${STORAGE}.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`${STORAGE}.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
  changes.report();
}
