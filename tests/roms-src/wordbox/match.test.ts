import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../../roms-src/wordbox/rules/board.ts';
import { EVERY_TABLE, fileScores, tableKey, tableOf } from '../../../roms-src/wordbox/rules/high-scores.ts';
import {
  cancelPlayer,
  changeSeatUp,
  endTurn,
  enterWord,
  rotate,
  seatUp,
  startMatch,
  totStatus,
} from '../../../roms-src/wordbox/rules/match.ts';
import { initialsOf, otherFinders, standingsOf } from '../../../roms-src/wordbox/rules/results.ts';
import { refusalOf, seatAgain, suggestSeats } from '../../../roms-src/wordbox/rules/roster.ts';

const GRID = parseBoard('ANTSI/ORULT/OBDEA/HKEPS/IRNES');
const DICTIONARY = new Set(['ANT', 'BOOK', 'RULES', 'SEATS', 'KEEPS', 'SLEPT']);
const TERMS = { minutes: 3, scoring: 'Linear', unique: false };

const players = (...names) => names.map((name) => ({ name, hand: 'Right' }));
const enter = (match, ...words) => words.reduce((sofar, word) => enterWord(sofar, word, DICTIONARY).match, match);
const played = (lists, terms = {}) =>
  Object.values(lists).reduce(
    (match, words) => endTurn(enter(match, ...words)),
    startMatch({ board: GRID, terms: { ...TERMS, ...terms } }, players(...Object.keys(lists))),
  );
const order = (match) => standingsOf(match).map(({ rank, seat, score }) => `${rank} ${seat.name} ${score}`);

test('a word is checked for length, path, repeats and spelling, and only spelling counts as bad', () => {
  const match = enter(startMatch({ board: GRID, terms: TERMS }, players('Ann')), 'BOOK');
  const results = ['ZZZ', 'SLEPT', 'BOOK', 'ANTSI', 'RULES'].map((word) => enterWord(match, word, DICTIONARY));
  expect(results.map(({ verdict }) => verdict)).toEqual(['too-short', 'not-formable', 'duplicate', 'misspelt', 'good']);
  expect(results.map((result) => seatUp(result.match).misspelt)).toEqual([0, 0, 0, 1, 0]);
});

test.each([
  [4, 0, undefined],
  [5, 4, 'Tot'],
  [5, 5, undefined],
  [9, 0, 'Tot'],
  [10, 5, 'SuperTot'],
  [10, 6, 'Tot'],
  [10, 10, undefined],
])('%i bad and %i good make %s', (bad, good, status) => expect(totStatus(bad, good)).toBe(status));

test('Unique counts only the words that nobody else has, and ties share a rank in turn order', () => {
  const lists = { Ann: ['RULES', 'SEATS'], Bob: ['RULES', 'BOOK'], Cy: ['RULES', 'SEATS'] };
  expect(order(played(lists))).toEqual(['1 Ann 4', '1 Cy 4', '3 Bob 3']);
  const standings = standingsOf(played(lists, { unique: true }));
  expect(order(played(lists, { unique: true }))).toEqual(['1 Bob 1', '2 Ann 0', '2 Cy 0']);
  expect(initialsOf(otherFinders(standings, standings[2].seat, 'RULES'))).toBe('BA');
});

describe('Cancel Player', () => {
  const opening = startMatch({ board: GRID, terms: { ...TERMS, unique: true } }, players('Ann', 'Bob'));
  const midTurn = rotate(changeSeatUp(enter(opening, 'RULES', 'BOOK'), { frames: 99 }));
  const thenBob = (how) => endTurn(enter(cancelPlayer(midTurn, how), 'RULES'));

  test('Remove leaves no trace', () => expect(order(thenBob('remove'))).toEqual(['1 Bob 2']));
  test('Skip keeps the score, and the words still cancel', () => {
    expect(order(thenBob('skip'))).toEqual(['1 Ann 1', '2 Bob 0']);
    expect(fileScores({}, thenBob('skip'), '1998-09-04').made).toEqual([{ name: 'Ann', score: 1, date: '1998-09-04' }]);
  });
  test('Move keeps score and time, with the grid upright again', () => {
    expect(seatUp(thenBob('move'))).toMatchObject({ name: 'Ann', words: ['RULES', 'BOOK'], frames: 99 });
    expect(cancelPlayer(midTurn, 'move').quarters).toBe(0);
  });
  test('Quit ends the game with no high scores', () => {
    const quit = cancelPlayer(midTurn, 'quit');
    expect([seatUp(quit), order(quit)[0], fileScores({}, quit, '').made]).toEqual([undefined, '1 Ann 3', []]);
  });
});

describe('high scores', () => {
  test('there are 90 tables, and every timed game has one', () => {
    const keys = new Set(EVERY_TABLE.map(tableKey));
    expect(keys.size).toBe(90);
    const used = EVERY_TABLE.flatMap((terms) =>
      [1, 2, 3, 4, 5, 6].map((count) =>
        tableKey(tableOf(startMatch({ board: GRID, terms }, players(...'ABCDEF'.slice(-count))))),
      ),
    );
    expect(new Set(used)).toEqual(keys);
  });

  test('Unique with one player is filed under All Words', () => {
    expect(Object.keys(fileScores({}, played({ Ann: ['BOOK'] }, { unique: true }), '').scores)).toEqual([
      '3min Linear all',
    ]);
  });

  test('zero, Unlimited time and a chosen board never qualify', () => {
    const games = [
      played({ A: [] }),
      played({ A: ['BOOK'] }, { minutes: 0 }),
      { ...played({ A: ['BOOK'] }), chosen: true },
    ];
    expect(games.map((match) => fileScores({}, match, '').scores)).toEqual([{}, {}, {}]);
  });

  test('an equal score goes below the older one, and a table holds 20', () => {
    const old = (count) => ({ '3min Linear all': Array(count).fill({ score: 1, name: 'Old', date: '' }) });
    expect(fileScores(old(19), played({ New: ['BOOK'] }), '').scores['3min Linear all'][19].name).toBe('New');
    expect(fileScores(old(20), played({ New: ['BOOK'] }), '').made).toEqual([]);
    expect(fileScores(old(20), played({ New: ['RULES'] }), '').scores['3min Linear all']).toHaveLength(20);
  });
});

describe('the roster', () => {
  const roster = players('Ann', 'Bob', 'Zoë');

  test('refuses a namesake, an empty or long name, and the 101st player', () => {
    expect(refusalOf(roster, 'ZOË')).toBe('Zoë is already here: try another name');
    expect(refusalOf(roster, '')).toMatch(/type a name/);
    expect(refusalOf(roster, 'Thirteen long')).toMatch(/12/);
    const crowd = players(...Array.from({ length: 100 }, (_, at) => `P${at}`));
    expect([refusalOf(crowd.slice(1), 'Twelve chars'), refusalOf(crowd, 'Cy')]).toEqual([
      undefined,
      expect.stringContaining('full'),
    ]);
  });

  test('AutoAccept needs enough different players who are still known', () => {
    expect(seatAgain(roster, ['Bob', 'Ann', 'Zoë'], 2)).toEqual(players('Bob', 'Ann'));
    for (const last of [['Bob'], ['Bob', 'Bob'], ['Bob', 'Gone']]) expect(seatAgain(roster, last, 2)).toBeUndefined();
  });

  test('seats are suggested from the last game first', () => {
    expect(suggestSeats(roster, ['Zoë', 'Gone'], 4)).toEqual(['Zoë', 'Ann', 'Bob', 'Zoë']);
  });
});
