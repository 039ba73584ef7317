// Brings text from the rest of the world to the Mac, whose characters are those of MacRoman.

import { SYSTEM_FONT } from '../../charset/mac/fonts.ts';
import { foldText, nameMissing } from '../gui/paste.ts';
import { tidyText } from '../text/encoding.ts';
import { composed } from '../text/words.ts';

const MOST_WORDS_TOLD = 3;
const LONGEST_WORD_TOLD = 20;

export interface NearestText {
  /** Without the characters that have nothing near them. */
  readonly text: string;
  /** Sentences on what was replaced, if anything was. The Mac can show all of them. */
  readonly notice: string | undefined;
  /** The first character that has nothing near it. The Mac cannot draw it, so `name` says what and where it is. */
  readonly missing: { readonly character: string; readonly name: string } | undefined;
}

function wordsChanged(words: readonly string[]): string {
  const told = words.slice(0, MOST_WORDS_TOLD).map((word) => `“${word.slice(0, LONGEST_WORD_TOLD)}”`);
  const more = words.length > told.length ? ` and ${words.length - told.length} more` : '';
  return `Changed to the nearest that the Mac has: ${told.join(', ')}${more}.`;
}

/**
 * Each character that the Mac lacks becomes the nearest that it has: ł is l, and a tab is a space. Lines are kept.
 * `accepts` narrows the characters further.
 */
export function nearestMacText(given: string, accepts: (character: string) => boolean = () => true): NearestText {
  const has = (character: string): boolean => (character === '\n' || SYSTEM_FONT.has(character)) && accepts(character);
  const source = composed(tidyText(given));
  const { text, swapped, missing } = foldText(source, has);
  const changed = (source.match(/\S+/g) ?? []).filter((word) => [...word].some((each) => swapped.has(each)));
  const notices = [
    changed.length > 0 && wordsChanged([...new Set(changed)].map((word) => foldText(word, has).text)),
    swapped.has('\n') && 'Line ends became spaces.',
    /\S *\t[ \t]*\S/.test(source) && 'Tabs became spaces.',
  ];
  return {
    text,
    notice: notices.filter(Boolean).join(' ') || undefined,
    missing: missing[0] && { character: missing[0].character, name: nameMissing(missing[0]) },
  };
}
