// The word list of WordBox and Gridscrabble. It is large, so it is loaded only when a game asks.

import type { Lexicon } from './lexicon.ts';
import type { Lexicons } from './versions.ts';

export { type Lexicon, NO_NODE, ROOT } from './lexicon.ts';
export type { Lexicons };

export async function loadLexicons(): Promise<Lexicons> {
  return (await import('./loaded.ts')).LEXICONS;
}

/** The newest version, for tools. A game asks for the version that its revision or its file names. */
export async function loadLexicon(): Promise<Lexicon> {
  const lexicons = await loadLexicons();
  return lexicons.at(lexicons.newest);
}
