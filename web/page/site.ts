// What this site calls itself and its storage. It is Inkey's own player, or one that `inkey build` has made.

import { PUBLISHED } from './published.ts';
import { storageName } from './storage-name.ts';

export const SITE_TITLE = PUBLISHED ? PUBLISHED.title : 'Inkey';

/** The name of the database, and the start of every other name that the page keeps or locks. */
export const STORAGE = PUBLISHED ? storageName(location, PUBLISHED.title) : 'inkey';

/** A site with one game has no shelf. */
export const ONLY_GAME = PUBLISHED && PUBLISHED.roms.length === 1 ? PUBLISHED.roms[0] : undefined;
