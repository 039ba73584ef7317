// Finds every word on a board, by walking the cubes and the lexicon's trie in step.

import { type Lexicon, NO_NODE, ROOT } from '../../lexicon/index.ts';
import { type Board, CUBES, NEIGHBOURS } from './board.ts';
import { SHORTEST_WORD } from './scoring.ts';

const CAPITAL_A = 65;
const Q = 'Q'.charCodeAt(0) - CAPITAL_A;
const U = 'U'.charCodeAt(0) - CAPITAL_A;

/** Sets of cubes are masks, in which cube 0 is bit 0. */
const ALL_CUBES = (1 << CUBES) - 1;
const TOUCHING = Int32Array.from(NEIGHBOURS, (cubes) => cubes.reduce((mask, cube) => mask | (1 << cube), 0));

const highestBit = (mask: number): number => 31 - Math.clz32(mask);

interface Search {
  readonly lexicon: Lexicon;
  /** For each letter, the cubes that show it. */
  readonly cubesWith: Int32Array;
  /** For each cube, the letters that touch it. */
  readonly lettersAround: Int32Array;
  /** Character codes along the path. A string is made only for a word, which few paths are. */
  readonly spelling: number[];
  readonly found: Set<number>;
  readonly words: string[];
}

/** Steps from `node`, which is `length` letters deep, to each of the `cubes` that has one of the `letters`. */
function extend(search: Search, node: number, length: number, letters: number, cubes: number, unused: number): void {
  const { lexicon, spelling } = search;
  for (let lettersLeft = letters; lettersLeft !== 0; ) {
    const letter = highestBit(lettersLeft);
    lettersLeft ^= 1 << letter;
    let cubesLeft = cubes & (search.cubesWith[letter] as number);
    if (cubesLeft === 0) continue;

    let next = lexicon.child(node, letter);
    let end = length;
    spelling[end++] = CAPITAL_A + letter;
    if (letter === Q) {
      next = lexicon.child(next, U);
      if (next === NO_NODE) continue;
      spelling[end++] = CAPITAL_A + U;
    }
    if (end >= SHORTEST_WORD && lexicon.endsWord(next) && !search.found.has(next)) {
      search.found.add(next);
      search.words.push(String.fromCharCode(...spelling.slice(0, end)));
    }

    const nextLetters = lexicon.nextLetters(next);
    while (cubesLeft !== 0) {
      const cube = highestBit(cubesLeft);
      cubesLeft ^= 1 << cube;
      const onward = nextLetters & (search.lettersAround[cube] as number);
      if (onward !== 0) extend(search, next, end, onward, unused & (TOUCHING[cube] as number), unused ^ (1 << cube));
    }
  }
}

/** Gives the words that have one first letter, then those of the next, so that a caller can stop when it has enough. */
export function* wordsByFirstLetter(board: Board, lexicon: Lexicon): Generator<string[]> {
  const cubesWith = new Int32Array(26);
  const lettersAround = new Int32Array(CUBES);
  let lettersOnBoard = 0;
  for (let cube = 0; cube < CUBES; cube++) {
    const letter = board.charCodeAt(cube) - CAPITAL_A;
    (cubesWith[letter] as number) |= 1 << cube;
    lettersOnBoard |= 1 << letter;
    for (const neighbour of NEIGHBOURS[cube] ?? []) (lettersAround[neighbour] as number) |= 1 << letter;
  }

  const search = { lexicon, cubesWith, lettersAround, spelling: [], found: new Set<number>(), words: [] };
  for (let firsts = lexicon.nextLetters(ROOT) & lettersOnBoard; firsts !== 0; ) {
    const first = 1 << highestBit(firsts);
    firsts ^= first;
    extend(search, ROOT, 0, first, ALL_CUBES, ALL_CUBES);
    yield search.words.splice(0);
  }
}

/** Every word that counts, once each and in capitals, in the order found. `longestFirst` sorts them. */
export function solveBoard(board: Board, lexicon: Lexicon): string[] {
  return ([] as string[]).concat(...wordsByFirstLetter(board, lexicon));
}

/** A sorted copy: longest first, then in alphabetical order. */
export function longestFirst(words: readonly string[]): string[] {
  return words.toSorted((a, b) => b.length - a.length || (a < b ? -1 : 1));
}
