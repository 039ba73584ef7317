import { describe, expect, test } from 'vitest';
import { addDays } from '../../../emulator/challenge/day-counting.ts';
import { MACHINES } from '../../../emulator/machines.ts';
import { CHALLENGE_RULES, readTerms } from '../../../roms-src/scrambled-words/rules/challenge.ts';
import { FRAME_RATES } from '../../../roms-src/scrambled-words/rules/pace.ts';
import { unscramble } from '../../../roms-src/scrambled-words/rules/words.ts';

const { check, score, ofDay } = CHALLENGE_RULES;
const TERMS = '1 ntsc assisted TOOMR CIEEP NTLIU KCIUQ DOOLF YKCUL RETAW LEVEL TNORF TNORF';

describe('terms', () => {
  test('have one spelling, and may hold a word of the first release', () => {
    expect(check(` ${TERMS.toLowerCase().replaceAll(' ', ' \t')}\r\n`)).toEqual(check(TERMS));
    expect(check(TERMS)).toMatchObject({ terms: TERMS, title: expect.stringMatching(/^Word set \d{4}$/) });
  });

  test('state their pace in real seconds', () => {
    expect(check(TERMS).note).toBe('10 words, 56 seconds each');
    expect(check(TERMS.replace('ntsc assisted', 'pal raw')).note).toBe('10 words, 37 seconds each, raw keyboard');
    for (const [region, rate] of Object.entries(FRAME_RATES)) expect(MACHINES.zx81.frameRate({ region })).toBe(rate);
  });

  test.each([
    ['', 'this is not a word set'],
    [TERMS.replace('ntsc', 'secam'), 'this is not a word set'],
    [TERMS.replace('1', '2'), 'needs a newer Inkey'],
    [TERMS.slice(0, -6), 'a word set has 10 words'],
    [TERMS + ' TOOMR'.repeat(9000), 'a word set has 10 words'],
    [TERMS.replace('CIEEP', 'ZZZZZ'), "word 2 is not one of the game's words"],
  ])('are refused with the reason, case %#', (terms, reason) => {
    expect(() => check(terms)).toThrow(reason);
  });
});

describe('a result', () => {
  test('scores the time left on each word, and may stop early', () => {
    expect(score(TERMS, '1 12 40 61')).toEqual({ points: 60 + 49 + 21, summary: 'scored 130', sketch: '🟩🟨🟧⬛' });
    expect(score(TERMS, '').points).toBe(0);
  });

  test('can keep the whole timer only on the raw keyboard', () => {
    expect(score(TERMS.replace('assisted', 'raw'), '0').points).toBe(61);
    expect(() => score(TERMS, '0')).toThrow('the time for word 1 is not from 1 to 61 ticks');
  });

  test.each(['5 62', '5 -1', '5 1.5', '5 1e1', '5 x'])('of %j is refused', (moves) => {
    expect(() => score(TERMS, moves)).toThrow('the time for word 2');
  });

  test('has at most ten times', () => {
    expect(() => score(TERMS, '5 '.repeat(11))).toThrow('more than 10 words');
  });
});

describe("a day's set", () => {
  test('is frozen', () => {
    expect([ofDay('2026-12-25'), ofDay('2031-02-28')]).toMatchInlineSnapshot(`
      [
        "1 ntsc assisted KARCT HLSFA AKCRC ARYFI LCFFI IHTBA OSTKC VARBE PERAP EEHCR",
        "1 ntsc assisted EYPNN EACMR YMRER AYRCR UJDEG AGINR GARUD UHNCL SNADT ULPPI",
      ]
    `);
  });

  test('has ten different words, all scrambled, and none with an anagram', () => {
    for (let days = 0; days < 100; days++) {
      const terms = ofDay(addDays('2027-01-01', days));
      expect(check(terms).title).toMatch(/^Word set \d{4}$/);
      const { scrambles } = readTerms(terms);
      const words = scrambles.map(unscramble);
      expect(new Set(words).size).toBe(10);
      expect(words.filter((word) => [...scrambles, 'FLOAT', 'LOWER', 'OTHER', 'SWEET'].includes(word))).toEqual([]);
    }
  });
});
