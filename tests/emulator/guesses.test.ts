// "Did you mean" offers only what is near.

import { expect, test } from 'vitest';
import { nearest, unknownWord } from '../../emulator/text/words.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { replayed } from '../support/toy.ts';

const GAMES = ['sild', 'wordbox', 'wordblock', 'scrambled-words'];

test.for([
  ['slid', 'sild'],
  ['SILD', 'sild'],
  ['wordbx', 'wordbox'],
  ['scram', 'scrambled-words'],
  ['scrambledwrods', 'scrambled-words'],
  ['snake', undefined],
  ['my-game', undefined],
  ['s', undefined],
  ['', undefined],
])('the nearest to %j is %j', ([word, guess]) => {
  expect(nearest(word, GAMES)).toBe(guess);
});

test('with nothing near, a few choices are listed and many are not', () => {
  expect(unknownWord('level', 'medium', ['easy', 'fair', 'hard'])).toBe(
    'unknown level "medium"; it may be "easy", "fair" or "hard"',
  );
  expect(unknownWord('letter', 'medium', 'abcdefghij')).toBe('unknown letter "medium"');
});

test.for([
  [1, 'did you mean'],
  [2, 'it may be'],
])('revision %i of Gridscrabble says "%s" of a far word in a chain', async ([revision, words]) => {
  const header = `inkey-tape 1\nrom gridscrabble\nrevision ${revision}\noption open c\n`;
  await replayed(`${header}file "c" "gridscrabble 1\\nplayer Fox mauve"\nuntil "${words}"`, CATALOGUE).then((deck) =>
    expect(deck.lines().join(' ')).toContain('mauve'),
  );
});
