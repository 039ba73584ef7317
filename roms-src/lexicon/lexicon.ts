// A word list as a trie in a typed array. Nodes are numbered level by level, so a node's children lie side
// by side, and a mask of their letters is enough to find each one. Letters are numbers: A is 0.

import { CAPITAL_A, LONGEST_WORD, MARKS, SMALL_A } from './packing.ts';

export const ROOT = 0;
export const NO_NODE = -1;

const LETTERS = (1 << 26) - 1;
const WORD = 1 << 26;
const COMMON = 1 << 27;
const COARSE = 1 << 28;
const COMMON_MARK = MARKS.common.charCodeAt(0);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of the first node at each depth, and after the last depth the number of nodes. */
function levelStarts(packed: string): Int32Array {
  const starts = new Int32Array(LONGEST_WORD + 2);
  starts[1] = 1;
  let depth = 0;
  for (let at = 0; at < packed.length; at++) {
    const code = packed.charCodeAt(at);
    if (code >= SMALL_A) depth = code - SMALL_A;
    else if (code >= CAPITAL_A) (starts[++depth + 1] as number)++;
  }
  for (let level = 1; level < starts.length; level++) (starts[level] as number) += starts[level - 1] as number;
  return starts;
}

export class Lexicon {
  /** Two numbers a node, together for the cache's sake: its letters and flags, then its first child. */
  readonly #nodes: Int32Array;

  constructor(packed: string) {
    const nextFree = levelStarts(packed);
    const nodes = new Int32Array(2 * (nextFree[LONGEST_WORD + 1] as number));
    const path = new Int32Array(LONGEST_WORD + 1);
    let depth = 0;
    for (let at = 0; at < packed.length; at++) {
      const code = packed.charCodeAt(at);
      const node = path[depth] as number;
      if (code >= SMALL_A) {
        if (at > 0) (nodes[node] as number) |= WORD;
        depth = code - SMALL_A;
      } else if (code >= CAPITAL_A) {
        const child = 2 * (nextFree[++depth] as number)++;
        if (nodes[node + 1] === 0) nodes[node + 1] = child;
        (nodes[node] as number) |= 1 << (code - CAPITAL_A);
        path[depth] = child;
      } else {
        (nodes[node] as number) |= code === COMMON_MARK ? COMMON : COARSE;
      }
    }
    if (depth > 0) (nodes[path[depth] as number] as number) |= WORD;
    this.#nodes = nodes;
  }

  /** Whether a word, in capitals, is accepted. */
  has(word: string): boolean {
    return this.endsWord(this.find(word));
  }

  /** Whether it is one of the everyday words that a game may offer. */
  isCommon(word: string): boolean {
    return this.endsCommonWord(this.find(word));
  }

  /** Whether any word starts with these capitals. */
  begins(prefix: string): boolean {
    return this.find(prefix) !== NO_NODE;
  }

  /** The node that these capitals lead to, or NO_NODE. */
  find(prefix: string): number {
    let node = ROOT;
    for (let at = 0; at < prefix.length && node !== NO_NODE; at++) {
      const letter = prefix.charCodeAt(at) - CAPITAL_A;
      node = letter >= 0 && letter < 26 ? this.child(node, letter) : NO_NODE;
    }
    return node;
  }

  child(node: number, letter: number): number {
    const bits = this.#nodes[node] as number;
    if ((bits & (1 << letter)) === 0) return NO_NODE;
    return (this.#nodes[node + 1] as number) + 2 * countBits(bits & ((1 << letter) - 1));
  }

  /** The letters that may come next, as a mask in which A is bit 0. */
  nextLetters(node: number): number {
    return (this.#nodes[node] as number) & LETTERS;
  }

  endsWord(node: number): boolean {
    return this.#is(node, WORD);
  }

  endsCommonWord(node: number): boolean {
    return this.#is(node, COMMON);
  }

  /** Accepted from a player, but not for a game to volunteer. */
  endsCoarseWord(node: number): boolean {
    return this.#is(node, COARSE);
  }

  /** Every word, in alphabetical order. */
  words(): string[] {
    const words: string[] = [];
    const walk = (node: number, prefix: string): void => {
      if (this.endsWord(node)) words.push(prefix);
      for (let letter = 0; letter < 26; letter++) {
        const child = this.child(node, letter);
        if (child !== NO_NODE) walk(child, prefix + String.fromCharCode(CAPITAL_A + letter));
      }
    };
    walk(ROOT, '');
    return words;
  }

  #is(node: number, flag: number): boolean {
    return node !== NO_NODE && ((this.#nodes[node] as number) & flag) !== 0;
  }
}
