// What a fragment means. `#/` is the shelf and `#/<id>` a game. A link or a longer address needs much more code,
// which loads on demand.

import { findRom, looksLikeLink, type Rom } from '../../emulator/host.ts';
import type { GameRequest } from '../page/routes.ts';

/** The steps of a fragment's path, without what trackers add (`?utm_source=x`, `#_=_`) or a sentence's full stop. */
function pathOf(fragment: string): string[] {
  const [path = ''] = fragment.slice(1).split(/[?&#;.,)]|%3F|%26|%23/i);
  return /^[^/]*=/.test(path) ? [] : path.split('/').filter(Boolean);
}

/** Undefined for the shelf. Throws an InputError if the fragment means nothing. */
export async function readFragment(fragment: string, roms: readonly Rom[]): Promise<GameRequest | undefined> {
  const [id, ...rest] = pathOf(fragment);
  const isCutLink = /^#(?:tape|challenge)/i.test(fragment) && !roms.some((rom) => rom.id === id);
  if (isCutLink || looksLikeLink(fragment)) return (await import('./tapes.ts')).requestOfLink(fragment, roms);
  if (!id) return undefined;
  const rom = findRom(roms, id);
  return rest.length === 0 ? { rom } : (await import('./addresses.ts')).requestOfPath(rom, rest);
}
