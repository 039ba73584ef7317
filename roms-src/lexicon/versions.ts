// Every version of the word list that has been released. The list decides games, so old tapes and chains need
// exactly the one that they were made with. Only the newest is shipped whole. An older one is shipped as its
// difference from the newest. Each is unpacked the first time that a game asks for it.

import { Lexicon } from './lexicon.ts';
import { packWords, type WordList } from './packing.ts';

/** One change to a packed list: copy this many characters, skip this many, and then put this text. */
type Splice = readonly [copy: number, skip: number, put: string];

/** How to turn the newest packed list into an older one. What follows the last splice is copied. */
type Difference = readonly Splice[];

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

/** Each word of a packed list with its entry, in order. */
function entriesOf(words: WordList): { word: string; entry: string }[] {
  const entries = packWords(words).match(/[a-z][^a-z]+/g) ?? [];
  return [...words.keys()].sort().map((word, at) => ({ word, entry: entries[at] as string }));
}

/** Walks both lists in alphabetical order, and keeps every entry that they spell alike. */
function differenceBetween(newest: WordList, older: WordList): Difference {
  const [from, to] = [entriesOf(newest), entriesOf(older)];
  const splices: Splice[] = [];
  let [copy, skip, put] = [0, 0, ''];
  for (let [a, b] = [0, 0]; a < from.length || b < to.length; ) {
    const [ours, theirs] = [from[a], to[b]];
    if (ours && ours.word === theirs?.word && ours.entry === theirs.entry) {
      if (skip > 0 || put) {
        splices.push([copy, skip, put]);
        [copy, skip, put] = [0, 0, ''];
      }
      copy += ours.entry.length;
      a++;
      b++;
    } else if (ours && (!theirs || ours.word <= theirs.word)) {
      skip += ours.entry.length;
      a++;
    } else {
      put += theirs?.entry;
      b++;
    }
  }
  return skip > 0 || put ? [...splices, [copy, skip, put]] : splices;
}

/** Takes the lists in order, from version 1. */
export function packVersions(lists: readonly WordList[]): PackedVersions {
  const newest = lists.at(-1);
  if (!newest) throw new RangeError('There is no word list to pack');
  return { newest: packWords(newest), older: lists.slice(0, -1).map((list) => differenceBetween(newest, list)) };
}

/** One version, packed just as it was when it was the newest. So its trie is the same too, node for node. */
export function packedVersion({ newest, older }: PackedVersions, version: number): string {
  const pieces: string[] = [];
  let at = 0;
  for (const [copy, skip, put] of older[version - 1] ?? []) {
    pieces.push(newest.slice(at, at + copy), put);
    at += copy + skip;
  }
  return [...pieces, newest.slice(at)].join('');
}

export function unpackVersions(packed: PackedVersions): Lexicons {
  const last = packed.older.length + 1;
  const built = new Map<number, Lexicon>();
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
