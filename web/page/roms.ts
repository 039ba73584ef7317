// Finds one game without loading the whole catalogue, which a game's own page does not need. No tape or link can add
// a game: there are those that were built in or published, and any that `inkey serve` has named in the page.

import type { Rom } from '../../emulator/host.ts';
import { PUBLISHED } from './published.ts';

/** Each game's folder is named after its id. */
const ENTRIES = import.meta.env.KIT
  ? {}
  : import.meta.glob<Record<string, Partial<Rom>>>('./*/rom.ts', { base: '../../roms-src' });

/** Filled in before any page is shown. */
export const ownRoms: Rom[] = PUBLISHED ? [...PUBLISHED.roms] : [];

/** Undefined if it is not found by exactly this id. The catalogue may still know it. */
export async function romWithId(id: string): Promise<Rom | undefined> {
  const builtIn = Object.values((await ENTRIES[`./${id}/rom.ts`]?.()) ?? {});
  return [...ownRoms, ...builtIn].find((rom): rom is Rom => rom.id === id);
}
