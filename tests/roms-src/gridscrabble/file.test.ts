import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InkeyError, InputError } from '../../../emulator/errors.ts';
import { parseChain } from '../../../roms-src/gridscrabble/file/parse.ts';
import { writeChain } from '../../../roms-src/gridscrabble/file/write.ts';
import { newChain, remixOf, withRemix } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { nameFault } from '../../../roms-src/gridscrabble/rules/faults.ts';
import { HEADER, referee, WORKED_EXAMPLE } from './support.ts';

describe('reading', () => {
  it.each([
    ['CRLF', WORKED_EXAMPLE.replaceAll('\n', '\r\n')],
    ['CR and a BOM', `\uFEFF${WORKED_EXAMPLE.replaceAll('\n', '\r')}`],
    ['tabs, indents and blank lines', WORKED_EXAMPLE.replaceAll(' ', '\t').replaceAll('\n', ' \n\n  ')],
    ['comments', `# Our game\n${WORKED_EXAMPLE.replace('GRID', 'GRID # gold!')}`],
    ['any letter case', WORKED_EXAMPLE.replace('Fox E8 across GRID', 'FOX e8 Across grid').replace('red', 'RED')],
    ['curly quotes and accents', WORKED_EXAMPLE.replace('Fox E6 down PAGES', '“Fox” E6 down PAGÉS')],
  ])('is the same with %s', (_, text) => {
    expect(referee(text)).toEqual(referee(WORKED_EXAMPLE));
  });

  it.each([
    ['', 'chain.txt: this file is empty'],
    ['Dear Owl,', 'chain.txt:1: this is not a chain'],
    ['gridscrabble 3', ':1: "gridscrabble 3" needs a newer Inkey'],
    [`${HEADER}remixes 10 each`, 'needs a whole number from 1 up, not "10 each"'],
    ['gridscrabble 2\nremixes 10 each\nremixes 10', ':3: an earlier line agreed on 10 remixes each'],
    ['gridscrabble 2\nid ../scores', ':2: an id has 1 to 32 letters and digits'],
    ['gridscrabble 2\nid a1\nid b2', ':3: an earlier line gave the id a1'],
    [`${HEADER}lexicon 99`, ':4: "lexicon 99" needs a newer Inkey'],
    [HEADER + HEADER, ':4: a second chain starts here'],
    [`${HEADER}remixes ten`, '"remixes" needs a whole number from 1 up, not "ten"'],
    [`${HEADER}remixes 1000`, 'at most 999 remixes'],
    [`${HEADER}remixes 10\nremixes 20`, ':5: an earlier line agreed on 10 remixes'],
    [`${HEADER}player Elk yelow`, 'unknown colour "yelow"; did you mean "yellow"?'],
    [`${HEADER}player Old Elk blue`, 'a name with spaces goes in quotes'],
    [`${HEADER}player "Old Elk" blue\nOld Elk skip`, 'a name with spaces goes in quotes: "Old Elk"'],
    [`${HEADER}player Elk blue computer 4`, 'strength is 1, 2 or 3, not 4'],
    [`${HEADER}Foz skip`, '"Foz"; did you mean "Fox"?'],
    [`${HEADER}Elk skip\nplayer Elk blue`, ':4: unknown player'],
    [`${HEADER}Fox skp`, 'did you mean "skip"?'],
    [`${HEADER}Fox E8 GRID`, 'a remix is written like'],
    [`${HEADER}Fox 8E across GRID`, '"8E" is not a square like E8'],
    [`${HEADER}Fox E8 acros GRID`, 'did you mean "across"?'],
    [`${HEADER}Fox E8 across GR1D`, '"GR1D" is not all letters'],
    [HEADER + '#'.repeat(300_000), 'at most 256 KB'],
  ])('refuses bad text, case %#', (text, message) => {
    expect(() => referee(text)).toThrow(InputError);
    expect(() => referee(text)).toThrow(message);
  });

  it.each([
    ['9,000 players', Array.from({ length: 9000 }, (_, at) => `player P${at} red`), 7, ':3: "P1" cannot join'],
    [
      '19,000 skips',
      ['player A red', 'player B cyan', 'player C blue', 'A skip\nB skip\n'.repeat(9500)],
      1003,
      ':1004: remix 1000 is illegal',
    ],
    ['a name of 200,000 letters', [`player ${'N'.repeat(200_000)} red`, 'x'], 1, 'A name has 1 to 12'],
  ])('stops reading %s at the first entry past the limit', (_, lines, entries, message) => {
    const text = ['gridscrabble 2', ...lines].join('\n');
    expect(parseChain(text, 'chain.txt', { format: 2, lexicon: 1 }).entries).toHaveLength(entries);
    expect(() => referee(text)).toThrow(message);
  });

  it('gives a chain or a clear error, however the file is damaged', () => {
    const words = WORKED_EXAMPLE.split(/(\s)/);
    const junk = fc.oneof(
      fc.constantFrom(...words, 'A0', 'Z999', '"', 'remixes', 'computer'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(words.length - 1), junk), { maxLength: 3 }), (edits) => {
        try {
          referee(edits.reduce((text, [at, word]) => text.with(at, word), words).join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(InkeyError);
          expect(error.message).toMatch(/^chain\.txt:\P{Cc}+$/u);
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('writing', () => {
  it('names the lexicon, quotes what needs it, and puts a late joiner where they joined', () => {
    const text = `gridscrabble 1
lexicon 1
remixes 20
player "Old Fox" red
player "player" cyan computer 3
"Old Fox" E8 across GRID
player Elk blue
"player" skip
`;
    expect(writeChain(referee(text))).toBe(text);
  });

  it('keeps to version 1, where a player may be called id, unless the chain needs version 2', () => {
    const first = 'gridscrabble 1\nlexicon 1\nplayer id red\nid skip\n';
    const second = 'gridscrabble 2\nid a1\nlexicon 2\nremixes 10 each\nplayer "id" red\n"id" skip\n';
    expect([first, second].map((text) => writeChain(referee(text)))).toEqual([first, second]);
  });

  it('gives back any name that may join', () => {
    const typed = fc.oneof(fc.string({ maxLength: 12 }), fc.constantFrom('Zoë', '#1', '__proto__', 'Lexicon', '“A”'));
    fc.assert(
      fc.property(typed, (text) => {
        const name = text.replace(/\s+/g, ' ').trim();
        fc.pre(!nameFault([], name));
        const start = newChain(undefined, [{ name, colour: 'red' }]);
        const chain = withRemix(start, remixOf(start.position, 0, undefined));
        expect(referee(writeChain(chain))).toEqual(chain);
      }),
    );
  });
});
