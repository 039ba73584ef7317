// What a fragment means. `#/` is the shelf and `#/<id>` a game. Anything else is a link or a longer address.

import { findRom, looksLikeLink } from '../../emulator/host.ts';
import { ROMS } from '../page/catalogue.ts';
import type { GameRequest } from '../page/routes.ts';
import { requestOfPath } from './addresses.ts';
import { requestOfLink } from './tapes.ts';

/** The steps of a fragment's path, without what trackers add (`?utm_source=x`, `#_=_`) or a sentence's full stop. */
function pathOf(fragment: string): string[] {
  const [path = ''] = fragment.slice(1).split(/[?&#;.,)]|%3F|%26|%23/i);
  return /^[^/]*=/.test(path) ? [] : path.split('/').filter(Boolean);
}

/** Undefined for the shelf. Throws an InputError if the fragment means nothing. */
export async function readFragment(fragment: string): Promise<GameRequest | undefined> {
  const [id, ...rest] = pathOf(fragment);
  const isCutLink = /^#(?:tape|challenge)/i.test(fragment) && !ROMS.some((rom) => rom.id === id);
  if (isCutLink || looksLikeLink(fragment)) return requestOfLink(fragment, ROMS);
  if (!id) return undefined;
  const rom = findRom(ROMS, id);
  return rest.length === 0 ? { rom } : requestOfPath(rom, rest);
}
