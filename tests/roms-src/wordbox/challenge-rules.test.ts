import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../emulator/challenge/day-counting.ts';
import { invitationTo } from '../../../emulator/challenge/invitation.ts';
import { challengeLink } from '../../../emulator/deck/sharing.ts';
import { InkeyError, Random } from '../../../emulator/index.ts';
import { LEXICONS } from '../../../roms-src/lexicon/loaded.ts';
import { wordBox } from '../../../roms-src/wordbox/rom.ts';
import { rollBoard } from '../../../roms-src/wordbox/rules/board.ts';
import { challengeRules, movesOf, readContest } from '../../../roms-src/wordbox/rules/challenge.ts';
import { rollRichBoard } from '../../../roms-src/wordbox/rules/rolling.ts';
import { solveBoard } from '../../../roms-src/wordbox/rules/solver.ts';
import { BOARD } from './support.ts';

const rules = challengeRules(LEXICONS);
const TERMS = `1 ${BOARD} 3 linear all list2`;
const LIST = LEXICONS.at(2);
const countCommonWords = (board, list) => solveBoard(board, list).filter((word) => list.isCommon(word)).length;

describe('terms', () => {
  test('have one spelling', () => {
    expect(rules.check(' 1 dnfeeorsareqsctltenpendei Unlimited FIBONACCI Unique List1\n')).toEqual({
      terms: `1 ${BOARD} unlimited fibonacci unique list1`,
      title: 'Board 7553',
      note: 'Unlimited, Fibonacci, Unique Only',
    });
  });

  test.each([
    [TERMS.replace('list2', 'list99'), 'needs a newer WordBox'],
    [TERMS.replace(/^1/, '2'), 'needs a newer WordBox'],
    [TERMS.replace(' 3 ', ' 6 '), 'not a WordBox board'],
    [TERMS.replace('DNFEE', 'DNFE'), 'has 4 cubes'],
    ['A'.repeat(60_000), 'not a WordBox board'],
  ])('that are not sound are refused (%#)', (terms, reason) => {
    expect(() => rules.check(terms)).toThrow(reason);
  });

  test('of a released link are scored by the first word list, and need exactly its options', () => {
    const options = { board: BOARD, minutes: '3', scoring: 'linear' };
    expect([
      rules.ofShare(options, new Map()),
      rules.ofShare({ board: BOARD }, new Map()),
      rules.ofShare({ ...options, shortcuts: 'alt' }, new Map()),
      rules.ofShare(options, new Map([['roster.json', Uint8Array.of(1)]])),
    ]).toEqual([TERMS.replace('list2', 'list1'), undefined, undefined, undefined]);
  });
});

describe('a result', () => {
  test('is scored against its rivals only with Unique Only', () => {
    const scored = (terms) => rules.score(terms, 'CARES FREQUENT QUEEN', ['CARES', 'CARES NECTAR']);
    expect(scored(TERMS)).toEqual({ points: 12, summary: '12 points from 3 words', sketch: '5️⃣×2 8️⃣×1' });
    expect(scored(TERMS.replace('all', 'unique')).summary).toBe('10 points from 3 words, 1 cancelled');
  });

  test('is judged by the word list that the terms name', () => {
    const terms = '1 INTRO/XXXXS/XXXXX/XXXXX/XXXXX 3 linear all list';
    expect(rules.score(`${terms}2`, 'INTRO', []).points).toBe(2);
    expect(() => rules.score(`${terms}1`, 'INTRO', [])).toThrow('"INTRO" is not in the word list');
  });

  test.each([
    ['CARES cares', 'it has the same word twice'],
    ['CAR', 'it has a word of fewer than 4 letters'],
    ['DNFE', '"DNFE" is not in the word list'],
    ['ZEBRA', '"ZEBRA" is not in the grid'],
    ['A '.repeat(30_000), 'it has more words than any board'],
  ])('that breaks a rule is refused with the reason (%#)', (moves, reason) => {
    expect(() => rules.score(TERMS, moves, [])).toThrow(reason);
  });

  test('of any text is scored or refused, and never a fault', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (moves) => {
        try {
          expect(rules.score(TERMS, moves, []).points).toBe(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InkeyError);
        }
      }),
    );
  });
});

test('a link with two results of 80 words each, a word every two seconds or so, is under 1,000 characters', async () => {
  const random = new Random(1);
  for (const day of ['2026-12-25', '2027-01-01', '2027-06-30']) {
    const terms = rules.ofDay(day);
    const words = solveBoard(readContest(terms).board, LIST);
    const results = ['Wilhelmina W', 'Bartholomäus'].map((name, at) => ({
      id: `${at}k3j9x0q7m2z8v5w`,
      name,
      moves: movesOf(random.shuffle(words).slice(0, 80)),
    }));
    const invitation = await invitationTo(wordBox, { terms, day, results, from: results[0] });
    expect(invitation.standings).toHaveLength(2);
    expect(`https://example.org/games/inkey/#${challengeLink(invitation).fragment}`.length).toBeLessThan(1000);
  }
});

describe("the day's board", () => {
  test('never changes', () => {
    expect(['2026-12-25', '2027-01-01', '2040-02-29'].map((day) => rules.ofDay(day))).toMatchInlineSnapshot(`
      [
        "1 PUGGE/BORFL/TSLNE/RESOL/NSIMO 3 linear all list2",
        "1 JITSI/SRDPE/IADIV/TECLA/TRTWN 3 linear all list2",
        "1 NMSSR/OESIE/RTGLY/EINOO/RBRNA 3 linear all list2",
      ]
    `);
  });

  test('is new each day, and rich in common words', () => {
    const boards = Array.from({ length: 30 }, (_, at) => readContest(rules.ofDay(addDays('2027-01-01', at))).board);
    expect(new Set(boards).size).toBe(30);
    expect(Math.min(...boards.map((board) => countCommonWords(board, LIST)))).toBeGreaterThanOrEqual(150);
  });
});

test('a roll is rolled again exactly when it has under 30 common words', () => {
  const kinds = Array.from({ length: 150 }, (_, seed) => {
    const [first, dealt] = [rollBoard(new Random(seed)), rollRichBoard(new Random(seed), LIST)];
    expect(countCommonWords(dealt, LIST)).toBeGreaterThanOrEqual(30);
    expect(dealt === first).toBe(countCommonWords(first, LIST) >= 30);
    return dealt === first;
  });
  expect(kinds).toContain(false);
});
