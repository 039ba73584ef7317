// Every version of the word list that has been released. The list decides games, so old tapes and chains need
// exactly the one that they were made with. Only the newest is shipped whole. An older one is shipped as its
// difference from the newest, and is rebuilt the first time that a game asks for it.

import { Lexicon } from './lexicon.ts';
import { packWords, unpackWords, type WordList } from './packing.ts';

/** How to turn the newest list into an older one. Both parts are packed word lists. */
interface Difference {
  readonly remove: string;
  /** Words that the newest list lacks, or has as another kind. */
  readonly put: string;
}

export interface PackedVersions {
  readonly newest: string;
  /** Version 1 comes first. */
  readonly older: readonly Difference[];
}

export interface Lexicons {
  /** Versions run from 1 to this. */
  readonly newest: number;
  at(version: number): Lexicon;
  /** The versions as they were when this one was the newest. */
  upTo(version: number): Lexicons;
}

/** Takes the lists in order, from version 1. */
export function packVersions(lists: readonly WordList[]): PackedVersions {
  const newest = lists.at(-1);
  if (!newest) throw new RangeError('There is no word list to pack');
  const older = lists.slice(0, -1).map((list) => ({
    remove: packWords(new Map([...newest].filter(([word]) => !list.has(word)))),
    put: packWords(new Map([...list].filter(([word, kind]) => newest.get(word) !== kind))),
  }));
  return { newest: packWords(newest), older };
}

/** One version, packed just as it was when it was the newest. So its trie is the same too, node for node. */
export function packedVersion({ newest, older }: PackedVersions, version: number): string {
  const difference = older[version - 1];
  if (!difference) return newest;
  const words = unpackWords(newest);
  for (const word of unpackWords(difference.remove).keys()) words.delete(word);
  for (const [word, kind] of unpackWords(difference.put)) words.set(word, kind);
  return packWords(words);
}

export function unpackVersions(packed: PackedVersions): Lexicons {
  const last = packed.older.length + 1;
  const built = new Map([[last, new Lexicon(packed.newest)]]);
  function upTo(newest: number): Lexicons {
    function known(version: number): number {
      if (Number.isInteger(version) && version >= 1 && version <= newest) return version;
      throw new RangeError(`The word list has no version ${version}; the newest is ${newest}`);
    }
    function at(version: number): Lexicon {
      const lexicon = built.get(known(version)) ?? new Lexicon(packedVersion(packed, version));
      built.set(version, lexicon);
      return lexicon;
    }
    return { newest, at, upTo: (version) => upTo(known(version)) };
  }
  return upTo(last);
}
