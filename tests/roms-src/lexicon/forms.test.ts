// Rules that the newest word list keeps about inflections. docs/lexicon.md says how their exceptions were chosen.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadLexicons } from '../../../roms-src/lexicon/index.ts';

const lexicons = await loadLexicons();
const lexicon = lexicons.at(lexicons.newest);
const words = lexicon.words();

const split = (text) => text.replace(/#.*/g, '').toUpperCase().match(/\S+/g);
const listed = (path) => split(readFileSync(new URL(path, import.meta.url), 'utf8'));

/** Each ending, with what a base may have in its place. `$1` is a letter that the ending doubled. */
const ENDINGS = [
  [/(?<!S)S$/, ''],
  [/(?<=[SXZHO])ES$/, ''],
  [/([SZ])\1ES$/, '$1'],
  [/I(?:ES|ED|ER|EST)$/, 'Y', 'EY'],
  [/VES$/, 'F', 'FE'],
  [/ES$/, 'IS'],
  [/(?:ED|ING|ER|EST)$/, '', 'E'],
  [/(?:([A-Z])\1|(C)K)(?:ED|ING|ER|EST)$/, '$1$2'],
  [/YING$/, 'IE'],
];

/** Every word of which this one could be a regular inflection. */
const basesOf = (word) =>
  ENDINGS.flatMap(([ending, ...ends]) => (ending.test(word) ? ends.map((end) => word.replace(ending, end)) : []));
const lacksBase = (word) => !basesOf(word).some((base) => lexicon.has(base));

it('has the singular of every plural', () => {
  const plurals = words.filter((word) => word.endsWith('S') && !/(SS|US|IS|ICS|ITIDES)$/.test(word));
  expect(plurals.filter(lacksBase)).toEqual(listed('no-singular.txt'));
});

// UNLOVED and UNLOVING need no UNLOVE, and a short word such as KING only looks like a verb's form.
const verbs = words.filter((word) => /^(?!UN).{4,}ING$/.test(word) && lexicon.has(word.replace(/ING$/, 'ED')));

it('has the base of every verb whose -ED and -ING it has', () => {
  expect(verbs.filter(lacksBase)).toEqual(split('sacring'));
});

it('calls the forms of a verb common only if its base is common, or is kept back as coarse', () => {
  const isEveryday = (word) => lexicon.isCommon(word) || lexicon.endsCoarseWord(lexicon.find(word));
  const common = verbs.filter((word) => lexicon.isCommon(word) && lexicon.isCommon(word.replace(/ING$/, 'ED')));
  expect(common.filter((word) => !basesOf(word).some(isEveryday))).toEqual([]);
});

it('calls no inflection of a pronoun or a helping verb common', () => {
  const bases = split('him she you they them what when where how who would could should anybody anything somewhat');
  expect(words.filter((word) => lexicon.isCommon(word) && basesOf(word).some((base) => bases.includes(base)))).toEqual(
    split('shed sheer shoulder'),
  );
});

it('accepts no blocked word, and none of their inflections but those of innocent words', () => {
  const versions = Array.from({ length: lexicons.newest }, (_, at) => at + 1);
  const blocked = new Set(versions.flatMap((at) => listed(`../../../roms-src/lexicon/lists/${at}/blocked.txt`)));
  const accepted = words.filter((word) => [word, ...basesOf(word)].some((base) => blocked.has(base)));
  expect(accepted).toEqual(split('monger spiced spicer spicing'));
});
