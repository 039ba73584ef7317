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

/** One entry, to follow the word `before`. */
function entryOf(before: string, word: string, mark: string): string {
  let kept = 0;
  while (word[kept] === before[kept]) kept++;
  return String.fromCharCode(SMALL_A + kept) + word.slice(kept) + mark;
}

export function packWords(words: WordList): string {
  const entries = [...words.keys()].sort().map((word, at, sorted) => {
    if (!/^[A-Z]+$/.test(word) || word.length > LONGEST_WORD) throw new RangeError(`"${word}" cannot be packed`);
    return entryOf(sorted[at - 1] ?? '', word, MARKS[words.get(word) ?? 'plain']);
  });
  return entries.join('');
}
