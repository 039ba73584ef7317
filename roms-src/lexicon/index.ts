// The word list of WordBox and Gridscrabble. It is large, so it is loaded only when a game asks.

import type { Lexicon } from './lexicon.ts';

export { type Lexicon, NO_NODE, ROOT } from './lexicon.ts';

/** The list decides games, so any change to it raises this, and the revision of each game that uses it. */
export const LEXICON_VERSION = 1;

export async function loadLexicon(): Promise<Lexicon> {
  return (await import('./loaded.ts')).LEXICON;
}
