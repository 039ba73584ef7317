// `inkey/lexicon`: the word list of Inkey's own games. It shows none of the trie, so that the trie is free to change.

import { stripAccents } from '../emulator/text/words.ts';
import { loadLexicons } from '../roms-src/lexicon/index.ts';

/** English words of 2 to 26 letters. A word that is looked up may be in either case, and its accents are ignored. */
export interface Lexicon {
  /** Whether to accept this word from a player. */
  has(word: string): boolean;
  /** Whether it is an everyday word, fit to be the answer to a puzzle. */
  isCommon(word: string): boolean;
  /** Whether it has a rude sense as well as a proper one. Accept it, but do not offer it. It is never common. */
  isCoarse(word: string): boolean;
  /** Whether any word starts with these letters, so that a search can give up early. */
  begins(prefix: string): boolean;
  /** Every word, in capitals and in alphabetical order. Each call makes a new array. */
  words(): string[];
}

const inCapitals = (word: string): string => stripAccents(word).toUpperCase();

/** Loads one version of the word list, 1 or 2. A version never changes, so a game's tapes stay in sync. */
export async function loadLexicon(version: number): Promise<Lexicon> {
  const lexicons = await loadLexicons();
  if (typeof version !== 'number') {
    throw new TypeError(`loadLexicon needs the number of a version, as in loadLexicon(${lexicons.newest})`);
  }
  const trie = lexicons.at(version);
  return {
    has: (word) => trie.has(inCapitals(word)),
    isCommon: (word) => trie.isCommon(inCapitals(word)),
    isCoarse: (word) => trie.endsCoarseWord(trie.find(inCapitals(word))),
    begins: (prefix) => trie.begins(inCapitals(prefix)),
    words: () => trie.words(),
  };
}
