// The kit is the player without any game, which scripts/build/kit.ts builds. This is what the two sides agree on.

import { GAME_MODULES, inPackage } from '../installation.ts';
import type { Licence } from './notices.ts';

export const KIT = inPackage('dist', 'kit');

/** The files of api/ that are in the kit. The word list is large and needs no emulator, so dist/api's copy serves. */
export const KIT_API = [...GAME_MODULES.values()].filter((name) => name !== 'lexicon');

/** What the kit imports in the place of web/page/published.ts. */
export const SITE_MODULE = 'inkey-published-site';

export const LICENCES = 'licences.json';

/** What that file of the kit holds. */
export interface KitLicences {
  readonly player: readonly Licence[];
  readonly wordList: Licence;
}
