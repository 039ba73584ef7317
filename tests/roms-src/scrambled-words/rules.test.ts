import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Rnd } from '../../../emulator/sinclair/rnd.ts';
import { loadLexicon } from '../../../roms-src/lexicon/index.ts';
import { REVISIONS } from '../../../roms-src/scrambled-words/revisions.ts';
import {
  chooseWord,
  playersNamed,
  roundOf,
  scramble,
  winnerOf,
} from '../../../roms-src/scrambled-words/rules/turns.ts';
import { entriesOf, unscramble, wordsAt } from '../../../roms-src/scrambled-words/rules/words.ts';

const WORDS = wordsAt(REVISIONS.newest);
const entries = entriesOf(WORDS);
const sorted = (word) => [...word].sort().join('');

function rndFrom(seed) {
  const rnd = new Rnd();
  rnd.seed = seed;
  return () => rnd.next();
}

describe('the word string', () => {
  const twice = ['CARRY', 'FLOAT', 'FRONT', 'LOWER', 'ORDER', 'OTHER', 'SWEET'];

  test('has 200 entries, with LEVEL and the seven known doubles', () => {
    expect(WORDS).toMatch(/^[A-Z]{1000}$/);
    expect(entries).toContain('LEVEL');
    expect(entries.filter((word, at) => entries.indexOf(word) !== at).sort()).toEqual(twice);
  });

  test('each word that we picked is common, and the only word in the lexicon with its letters', async () => {
    const lexicon = await loadLexicon();
    const picks = entries.filter((entry) => !twice.includes(entry));
    const letters = new Set(picks.map(sorted));
    const spellings = lexicon.words().filter((word) => word.length === 5 && letters.has(sorted(word)));
    expect(spellings).toEqual(picks.toSorted());
    expect(picks.filter((word) => !lexicon.isCommon(word))).toEqual([]);
  });

  test('keeps UNTIL in revision 1, and the letters of any revision give their word', () => {
    const first = entriesOf(wordsAt(1));
    expect([first[34], entries[34]]).toEqual(['UNTIL', 'UNION']);
    expect([...first, ...entries].map((word) => unscramble(sorted(word)))).toEqual([...first, ...entries]);
  });
});

test('after RAND 12345 the words are entries 26, 130 and 143', () => {
  const rnd = rndFrom(12345);
  expect([chooseWord(WORDS, rnd), chooseWord(WORDS, rnd), chooseWord(WORDS, rnd)]).toEqual([
    entries[25],
    entries[129],
    entries[142],
  ]);
});

test('after RAND 12345 the scramble takes positions 1, 4, 3, 5 and 2, trying again at each used one', () => {
  expect(scramble('FRONT', rndFrom(12345))).toBe('FNOTR');
});

test('a scramble has the letters of its word, repeats included', () => {
  fc.assert(
    fc.property(fc.constantFrom(...entries), fc.nat(65535), (word, seed) => {
      expect(sorted(scramble(word, rndFrom(seed)))).toBe(sorted(word));
    }),
  );
});

test('a word may come out unscrambled', () => {
  const seeds = Array.from({ length: 2000 }, (_, seed) => seed);
  expect(seeds.map((seed) => scramble('FRONT', rndFrom(seed)))).toContain('FRONT');
});

test.each([
  ['ADA', 'CLIVE', ['ADA', 'CLIVE']],
  ['', '', ['PLAYER 1']],
  ['  ADA   L ', '   ', ['ADA L']],
  ['ABCDEFGHIJK MNOP', 'ABCDEFGHIJKLMNOP', ['ABCDEFGHIJK', 'ABCDEFGHIJKL']],
])('the names %j and %j give %j', (first, second, names) => {
  expect(playersNamed(first, second)).toEqual(names);
});

test('two words make a round for two players, and one for one', () => {
  expect([0, 1, 2, 19].map((words) => roundOf(words, 2))).toEqual([1, 1, 2, 10]);
  expect(roundOf(9, 1)).toBe(10);
});

test('equal scores have no winner', () => {
  expect([winnerOf([5, 9]), winnerOf([9, 5]), winnerOf([9, 9])]).toEqual([1, 0, undefined]);
});
