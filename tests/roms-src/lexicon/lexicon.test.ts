import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digestOfText } from '../../../emulator/core/hash.ts';
import { loadLexicon, loadLexicons } from '../../../roms-src/lexicon/index.ts';
import { Lexicon } from '../../../roms-src/lexicon/lexicon.ts';
import { PACKED } from '../../../roms-src/lexicon/packed.ts';
import { packWords } from '../../../roms-src/lexicon/packing.ts';
import { packedVersion, packVersions, unpackVersions } from '../../../roms-src/lexicon/versions.ts';

const lexicon = await loadLexicon();
const entryMatching = (word) => fc.tuple(fc.stringMatching(word), fc.constantFrom('plain', 'common', 'coarse'));
const accepted = (words) => words.split(' ').filter((word) => lexicon.has(word));

describe('the word list', () => {
  it('has every version as it was released, since tapes and chains depend on every word', async () => {
    const { newest } = await loadLexicons();
    const digests = Array.from({ length: newest }, (_, at) => digestOfText(packedVersion(PACKED, at + 1)));
    expect(digests, 'Never change a released version: docs/lexicon.md says how to add one').toEqual([
      'cf2bdb7f',
      '7d7c707c',
    ]);
  });

  it('has as many words as docs/lexicon.md says', () => {
    const words = lexicon.words();
    expect([words.length, words.filter((word) => lexicon.isCommon(word)).length]).toEqual([117_690, 39_379]);
  });

  it.each([
    ['every dialect', 'COLOR COLOUR GAOL TYRE TIRE CAFE'],
    ['names and acronyms that became words', 'LASER TRINITY'],
    ['variants and new words', 'DONUT DWARVES MISSPELT FOCUSSED APP ZEN'],
    ['the base of an inflection, and the reverse', 'INTRO INTROS MORPH STAT LEANT REINSTALLS'],
    ['innocent homographs of slurs', 'GUINEA SPADE PADDY GREASER POUF'],
    ['innocent words that a profanity list catches', 'WELFARE BEANBAG GABLES FLANGE SPICES'],
  ])('accepts %s', (_, words) => {
    expect(accepted(words)).toEqual(words.split(' '));
  });

  it.each([
    ['names and abbreviations', 'NASA LONDON CS KB LS LM CSC KCAL'],
    ['junk', 'COLOURADO MYS HIMS'],
    ['slurs', 'BLACKAMOOR BLACKAMOORS PALEFACE WELSHED'],
    ['obscenities', 'SHIT SHITTIEST FUCKING'],
    ['anything but a whole word in capitals', ' A cat CA CAT! ÉTÉ'],
  ])('refuses %s', (_, words) => {
    expect(accepted(words)).toEqual([]);
  });

  it('calls everyday words common, but no rare, mechanical or coarse one', () => {
    const words = 'HOUSE OX ZYMURGY AFTO WEER UNIQUEST SOMEWHATS DINNERED BITCH';
    expect(accepted(words)).toEqual(words.split(' '));
    expect(accepted(words).filter((word) => lexicon.isCommon(word))).toEqual(['HOUSE', 'OX']);
  });
});

it('unpacks exactly the words that were packed, each with its kind', () => {
  const entry = entryMatching(/^[ABZ]{1,26}$/);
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

describe('an older version', () => {
  it('is rebuilt from the newest with the same words, kinds and node numbers', () => {
    // The words are short, so that the lists have many in common.
    const list = fc.array(entryMatching(/^[AB]{1,3}$/)).map((entries) => new Map(entries));
    fc.assert(
      fc.property(fc.array(list, { minLength: 1, maxLength: 4 }), (lists) => {
        const packed = packVersions(lists);
        const lexicons = unpackVersions(packed);
        lists.forEach((words, at) => {
          const [released, rebuilt] = [new Lexicon(packWords(words)), lexicons.at(at + 1)];
          expect(packedVersion(packed, at + 1)).toBe(packWords(words));
          expect(rebuilt.words()).toEqual(released.words());
          for (const word of words.keys()) expect(rebuilt.find(word)).toBe(released.find(word));
        });
      }),
      { seed: 1 },
    );
  });

  const first = new Map(Object.entries({ CAT: 'common', COG: 'plain', DOG: 'common' }));
  const second = new Map(Object.entries({ CAT: 'common', COG: 'common', EMU: 'plain' }));

  it('is shipped as only what differs, and is built once', () => {
    const packed = packVersions([first, second]);
    expect(packed.older).toEqual([[[5, 8, 'bOGaDOG*']]]);
    const lexicons = unpackVersions(packed);
    expect(lexicons.upTo(1).at(1)).toBe(lexicons.at(1));
  });

  it('knows of no version after it', () => {
    const lexicons = unpackVersions(packVersions([first, second]));
    expect([lexicons.newest, lexicons.upTo(1).newest]).toEqual([2, 1]);
    expect(() => lexicons.upTo(1).at(2)).toThrow('no version 2; the newest is 1');
    for (const version of [0, 1.5, 3]) expect(() => lexicons.at(version)).toThrow(`no version ${version};`);
  });
});
