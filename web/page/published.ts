// What `inkey build` tells the page about the site that it has made. It replaces this module with one of its own,
// which cli/publishing/bundle.ts writes. Code that no such site needs is dropped earlier, by `import.meta.env.KIT`.

import type { Rom } from '../../emulator/host.ts';

export interface PublishedSite {
  readonly title: string;
  readonly roms: readonly Rom[];
  /** Where its links lead, if not to the page itself. */
  readonly url?: string;
  readonly worksOffline: boolean;
}

/** Undefined in Inkey's own player. */
export const PUBLISHED = undefined as PublishedSite | undefined;
