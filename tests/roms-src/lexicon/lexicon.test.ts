import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digestOfText } from '../../../emulator/core/hash.ts';
import { LEXICON_VERSION, loadLexicon } from '../../../roms-src/lexicon/index.ts';
import { Lexicon } from '../../../roms-src/lexicon/lexicon.ts';
import { PACKED } from '../../../roms-src/lexicon/packed.ts';
import { packWords } from '../../../roms-src/lexicon/packing.ts';

const lexicon = await loadLexicon();
const accepted = (words) => words.split(' ').filter((word) => lexicon.has(word));

describe('the word list', () => {
  it('is the one that its version names, since tapes and chains depend on every word', () => {
    expect([LEXICON_VERSION, digestOfText(PACKED)]).toEqual([1, 'cf2bdb7f']);
    const words = lexicon.words();
    expect([words.length, words.filter((word) => lexicon.isCommon(word)).length]).toEqual([117_437, 40_150]);
  });

  it.each([
    ['every dialect', 'COLOR COLOUR GAOL TYRE TIRE CAFE'],
    ['names and acronyms that became words', 'LASER TRINITY'],
    ['variants and new words', 'DONUT DWARVES MISSPELT FOCUSSED APP ZEN'],
    ['innocent words that a profanity list catches', 'WELFARE BEANBAG GABLES FLANGE SPICES'],
  ])('accepts %s', (_, words) => {
    expect(accepted(words)).toEqual(words.split(' '));
  });

  it.each([
    ['names and abbreviations', 'NASA LONDON CS KB LS LM CSC KCAL'],
    ['junk', 'COLOURADO MYS'],
    ['obscenities', 'SHIT SHITTIEST FUCKING'],
    ['anything but a whole word in capitals', ' A cat CA CAT! ÉTÉ'],
  ])('refuses %s', (_, words) => {
    expect(accepted(words)).toEqual([]);
  });

  it('calls everyday words common, but no rare or coarse one', () => {
    expect(
      ['HOUSE', 'OX', 'ZYMURGY', 'BITCH', 'AFTO'].map((word) => [lexicon.has(word), lexicon.isCommon(word)]),
    ).toEqual([
      [true, true],
      [true, true],
      [true, false],
      [true, false],
      [true, false],
    ]);
  });
});

it('unpacks exactly the words that were packed, each with its kind', () => {
  const entry = fc.tuple(fc.stringMatching(/^[ABZ]{1,26}$/), fc.constantFrom('plain', 'common', 'coarse'));
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const kinds = new Map(entries);
      const unpacked = new Lexicon(packWords(kinds));
      expect(unpacked.words()).toEqual([...kinds.keys()].sort());
      for (const [word, kind] of kinds) {
        expect(unpacked.isCommon(word)).toBe(kind === 'common');
        expect(unpacked.endsCoarseWord(unpacked.find(word))).toBe(kind === 'coarse');
      }
    }),
  );
});
