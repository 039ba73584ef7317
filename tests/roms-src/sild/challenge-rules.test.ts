import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../emulator/challenge/day-counting.ts';
import { sentBy } from '../../../emulator/challenge/sending.ts';
import { challengeLink } from '../../../emulator/deck/sharing.ts';
import { isRefusal } from '../../../emulator/errors.ts';
import { Random } from '../../../emulator/index.ts';
import { sild } from '../../../roms-src/sild/rom.ts';
import { dealIn, CHALLENGE_RULES as RULES } from '../../../roms-src/sild/rules/challenge.ts';
import { writeMoves } from '../../../roms-src/sild/rules/notation.ts';
import { shownName } from '../../../roms-src/sild/screens/names.ts';
import { winningMoves } from './moves.ts';

const TERMS = '1 medium 636';
const WIN = writeMoves(winningMoves('medium', 636).map(([move]) => move));

describe('terms', () => {
  test('have one spelling', () => {
    expect(RULES.check(' 1  HARD 08802 ')).toMatchObject({ terms: '1 hard 8802', title: 'Hard deal 8802' });
  });

  test.each([
    ['', 'written as'],
    ['2 hard 1', 'newer version'],
    ['1 tricky 1', 'levels'],
    ['1 hard 0', 'from 1 to 99999'],
    ['1 hard 100000', 'from 1 to 99999'],
    [`1 hard ${'0'.repeat(50)}1`, 'written as'],
  ])('"%s" are refused', (terms, reason) => {
    expect(() => RULES.check(terms)).toThrow(reason);
  });

  test('come from exactly what the first release shared', () => {
    const share = { level: 'hard', deal: '8802' };
    expect(RULES.ofShare(share, new Map())).toBe('1 hard 8802');
    expect(RULES.ofShare(share, new Map([['sild-scores', new Uint8Array()]]))).toBeUndefined();
    for (const options of [{ deal: '1' }, { level: 'hard' }, { ...share, deal: '08802' }, { ...share, sound: 'off' }])
      expect(RULES.ofShare(options, new Map())).toBeUndefined();
  });
});

describe('moves', () => {
  test.each([
    [WIN, { points: 122, summary: 'won with 122', sketch: '🟩🟩🟨🟨🟩🟩🟩 29 moves 🐟' }],
    ['1t 1A2', { points: -2, summary: 'gave up with -2', sketch: '⬛⬛⬛⬛⬛⬛⬛ 2 moves' }],
    [`${'1t '.repeat(38)}2t 3t`, { points: -40, summary: 'lost with -40' }],
    ['', { points: 0 }],
  ])('are scored again: %#', (moves, score) => {
    expect(RULES.score(TERMS, moves, [])).toMatchObject(score);
  });

  test.each([
    ['1t 4t', 'move 2 cannot be read'],
    ['1r2', 'move 1 removes blocks that are not there'],
    ['1t '.repeat(39), 'move 39 takes a piece that is not there'],
    [`${WIN} 1t`, 'move 30 comes after the end of the deal'],
    ['1t '.repeat(10_000), 'at most 40 moves'],
  ])('are refused with a reason: %#', (moves, reason) => {
    expect(() => RULES.score(TERMS, moves, [])).toThrow(reason);
  });

  test('of any kind are scored or refused, and never fail', () => {
    const word = fc.oneof(fc.stringMatching(/^[1-3](t|[aar][1-7])$/), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.array(word, { maxLength: 45 }), (words) => {
        try {
          return Number.isInteger(RULES.score(TERMS, words.join(' '), []).points);
        } catch (error) {
          return isRefusal(error);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('the deal of the day', () => {
  test('is frozen: easy on Monday, and hard by the weekend', () => {
    expect(Array.from({ length: 7 }, (_, day) => RULES.ofDay(addDays('2026-12-21', day)))).toMatchInlineSnapshot(`
      [
        "1 easy 17767",
        "1 easy 79580",
        "1 medium 41394",
        "1 medium 3208",
        "1 medium 65021",
        "1 hard 26835",
        "1 hard 88648",
      ]
    `);
  });

  test('has no number twice in thirty years', () => {
    const numbers = Array.from({ length: 11_000 }, (_, day) => dealIn(RULES.ofDay(addDays('2020-01-01', day))).deal);
    expect(new Set(numbers).size).toBe(numbers.length);
  });

  test('exists before 1970 too', () => {
    expect(RULES.check(RULES.ofDay('1969-12-29')).title).toMatch(/^Easy deal/);
  });
});

test('a link with two results of forty moves is far below 1,000 characters', async () => {
  const random = new Random(1);
  const anyMoves = () =>
    Array.from({ length: 40 }, (_, at) => `${at < 37 ? 1 + random.int(3) : at - 36}a${1 + random.int(5)}`).join(' ');
  const results = [{ id: 'k3j5h6g7f8d9s0a1', name: 'Александрина', moves: anyMoves() }];
  const challenge = { terms: RULES.ofDay('2026-12-25'), day: '2026-12-25', results, moves: anyMoves() };
  const sent = await sentBy(sild, challenge, { id: 'q1w2e3r4t5y6u7i8', name: '東京都渋谷区の山田太郎君' });
  expect(sent.standings).toHaveLength(2);
  expect(challengeLink(sent).fragment.length).toBeLessThan(600);
});

test.each([
  ['Zoë', 'Zoë'],
  ['Wałęsa', 'Walęsa'],
  ['Dee 🐟', 'Dee'],
  ['Дмитрий', 'Dmitrii'],
  ['Bartholomew', 'Bartholom.'],
])('the name %s is shown as %s', (name, shown) => {
  expect(shownName(name, 10)).toBe(shown);
});
