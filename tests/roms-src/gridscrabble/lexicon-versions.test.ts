// A chain keeps the word list that it began with. Here GRID is a word only in version 1, and GRIT only in version 2.

import { expect, test } from 'vitest';
import { encodeText } from '../../../emulator/index.ts';
import { readChain } from '../../../roms-src/gridscrabble/file/referee.ts';
import { writeChain } from '../../../roms-src/gridscrabble/file/write.ts';
import { chainUpTo } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { packVersions, unpackVersions } from '../../../roms-src/lexicon/versions.ts';

const LEXICONS = unpackVersions(packVersions([new Map([['GRID', 'common']]), new Map([['GRIT', 'common']])]));

const textOf = (header, word) => `gridscrabble 1\n${header}\nplayer Fox red\nFox E8 across ${word}\n`;
const read = (header, word, lexicons = LEXICONS) => readChain(encodeText(textOf(header, word)), 'chain', lexicons);

test.for([
  ['', 1, 'GRID', 'GRIT'],
  ['lexicon 1', 1, 'GRID', 'GRIT'],
  ['lexicon 2', 2, 'GRIT', 'GRID'],
])('a chain that says "%s" is refereed and passed on with version %d', ([header, version, word, otherWord]) => {
  const chain = read(header, word);
  expect(writeChain(chain)).toBe(textOf(`lexicon ${version}`, word));
  expect([chainUpTo(chain, 0).lexiconVersion, chain.lexiconVersion]).toEqual([version, version]);
  expect(() => read(header, otherWord)).toThrow('remix 1 is illegal');
});

test('an old revision refuses a chain with a later word list, as it did when it was released', () => {
  expect(() => read('lexicon 2', 'GRIT', LEXICONS.upTo(1))).toThrow('needs a newer Inkey; this one reads version 1');
});

test('a chain cannot name two word lists', () => {
  expect(() => read('lexicon 1\nlexicon 2', 'GRID')).toThrow('chain:3: an earlier line agreed on lexicon 1');
});
