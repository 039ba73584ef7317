// The packed form of a word list: sorted and front-coded. An entry is one small letter that says how much
// of the word before is kept (a is nothing), the rest in capitals, and perhaps a mark. `aCAT*dS*bOG` is
// CAT, CATS and COG, of which the first two are common.

export type WordKind = 'plain' | 'common' | 'coarse';

export const LONGEST_WORD = 26;
export const CAPITAL_A = 65;
export const SMALL_A = 97;
export const MARKS: Readonly<Record<WordKind, string>> = { plain: '', common: '*', coarse: '!' };

/** Each word, in capitals, with its kind. */
export type WordList = ReadonlyMap<string, WordKind>;

export function packWords(words: WordList): string {
  let before = '';
  const entries = [...words.keys()].sort().map((word) => {
    if (!/^[A-Z]+$/.test(word) || word.length > LONGEST_WORD) throw new RangeError(`"${word}" cannot be packed`);
    let kept = 0;
    while (word[kept] === before[kept]) kept++;
    before = word;
    return String.fromCharCode(SMALL_A + kept) + word.slice(kept) + MARKS[words.get(word) ?? 'plain'];
  });
  return entries.join('');
}

export function unpackWords(packed: string): Map<string, WordKind> {
  const words = new Map<string, WordKind>();
  let word = '';
  for (const [, kept = '', rest, mark] of packed.matchAll(/([a-z])([A-Z]+)([*!]?)/g)) {
    word = word.slice(0, kept.charCodeAt(0) - SMALL_A) + rest;
    words.set(word, mark === MARKS.common ? 'common' : mark === MARKS.coarse ? 'coarse' : 'plain');
  }
  return words;
}
