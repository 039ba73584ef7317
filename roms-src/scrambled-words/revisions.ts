// Every change in how Scrambled Words behaves since the first release. Old tapes replay without the later ones.

import { defineRevisions } from '../../emulator/index.ts';

export const REVISIONS = defineRevisions({
  noAnagrams: { since: 2, what: 'Words that had an anagram, as UNTIL has UNLIT, are replaced' },
  numberedLetters: { since: 2, what: 'On the raw keyboard, a tap of 1 to 5 types that letter of the scramble' },
  menus: { since: 2, what: 'The title and the result have keys for challenges, and a game in progress is on the disk' },
});

/** Each word that came with `noAnagrams`, and the one whose place it took. */
// biome-ignore format: a table
export const REPLACED_WORDS: Readonly<Record<string, string>> = {
  SKULL: 'SKIRT', BLOOD: 'BRAIN', ENEMY: 'EQUAL', WHOLE: 'WHITE', STYLE: 'STORE', GNOME: 'GHOST', UNION: 'UNTIL',
  TOOTH: 'TOUCH', BLANK: 'BADGE', AWARD: 'APPLE', FROWN: 'FLOUR', SMELL: 'SHELL', PANIC: 'PHONE', ADULT: 'ALARM',
  CHEER: 'CHOIR', MAJOR: 'MOUSE', RADAR: 'RADIO', MODEL: 'MAGIC', TRUNK: 'TRAIN', STUFF: 'SOUND', SLICE: 'SUGAR',
  NOVEL: 'NOISE', FORTY: 'FLAME', SHINE: 'SHORT', STOCK: 'SMOKE', AGENT: 'ACORN',
};
