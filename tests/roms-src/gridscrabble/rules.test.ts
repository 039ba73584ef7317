import { describe, expect, it } from 'vitest';
import { CheckError } from '../../../emulator/errors.ts';
import { BONUSES, bonusAt, COLUMNS, ROWS, squareAt } from '../../../roms-src/gridscrabble/rules/board.ts';
import { chainUpTo } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { valuesOf } from '../../../roms-src/gridscrabble/rules/points.ts';
import { isOver, leaders, scoresByName } from '../../../roms-src/gridscrabble/rules/position.ts';
import CHAINS from './chains.json' with { type: 'json' };
import { play, referee, results, WORKED_EXAMPLE } from './support.ts';

const lastResult = (lines) => results(play(lines)).at(-1);
const skips = (count) => 'Fox skip;Owl skip;'.repeat(count);

it('lays out the bonuses', () => {
  const top = [
    'G.....t...S....S...t.....G',
    '..d.....d........d.....d..',
    '....S......t..t......S....',
    '.t.....d..........d.....t.',
    '...d.....S..dd..S.....d...',
    'S....t..............t....S',
    '..S.....d..t..t..d.....S..',
    '....d.G............G.d....',
    '.d........d....d........d.',
  ];
  const mark = (bonus) => Object.keys(BONUSES).find((key) => BONUSES[key] === bonus) ?? '.';
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => mark(bonusAt(squareAt(column, row)))).join(''),
  );
  expect(rows).toEqual([...top, ...top.toReversed()]);
});

describe('points', () => {
  it('makes the last of an odd number of Ds and Gs worth 2', () => {
    expect(['D', 'DG', 'GAGED', 'AMKXZ'].map(valuesOf)).toEqual([
      [2],
      [1.5, 1.5],
      [1.5, 1, 1.5, 1, 2],
      [1, 2, 3, 4, 5],
    ]);
  });

  it('scores the worked example', () => {
    const chain = referee(WORKED_EXAMPLE);
    expect(results(chain)).toEqual([
      { earned: 21, lost: {} },
      { earned: 4, lost: {} },
      { earned: 6, lost: { Fox: 6 } },
      { earned: 15, lost: { Fox: 16 } },
      { earned: 10, lost: { Elk: 7 } },
      { earned: 0, lost: {} },
      { earned: 4, lost: {} },
      { earned: 17, lost: {} },
    ]);
    expect(scoresByName(chain.position)).toEqual({ Fox: 9, Owl: 21, Elk: -1, Yak: 19 });
  });

  it.each(CHAINS)('scores long chain %#', ({ text, remixes, scores }) => {
    const chain = referee(text);
    expect(results(chain)).toEqual(remixes);
    expect(scoresByName(chain.position)).toEqual(scores);
  });

  it('swallows two words at once, for one extra point, with the D and G rule word by word', () => {
    // DO and GO end up on row 15, one square apart, and DOGGONE covers both.
    const ladder = 'Fox L13 across SEASON;Owl L13 down SAD;Fox O13 down SAG;Owl L15 across DO;Fox O15 across GO;';
    const chain = play(`${ladder}player Elk yellow;Elk L15 across DOGGONE`);
    // The odd G is on O15. Each victim loses a D or G at 2, an O, and 1 a tile.
    expect(results(chain).at(-1)).toEqual({ earned: 9 + 1, lost: { Owl: 5, Fox: 5 } });
    expect(chain.position.words.filter((word) => word.swallowed).map(({ word }) => word)).toEqual(['DO', 'GO']);
  });

  it('lowers one multiplier twice, each time from where it stands', () => {
    const chain = play('Fox G8 down CARPET;Owl F8 across ACT;player Elk blue;Elk F11 across APE');
    // Base 2 + 1 + 1 + 2 + 1 + 1, on two golds: x5, then x3, then x1.
    expect(results(chain)).toMatchObject([
      { earned: 40 },
      { lost: { Fox: 16 + 2 * 2 * 3 } },
      { lost: { Fox: 16 + 2 * 2 * 1 } },
    ]);
    expect(chain.position.words[0].multiplier).toBe(1);
  });

  it('costs four times the letter for a cut on blue', () => {
    expect(lastResult('Fox E6 across OF;Owl F5 down AFT')).toEqual({ earned: 11, lost: { Fox: 12 } });
  });

  it('lets a late joiner enter on a first letter, which stays with its owner', () => {
    const chain = play('Fox E8 across GRID;Owl H8 down DOG;player Elk yellow;Elk H10 across GO');
    expect(results(chain).at(-1)).toEqual({ earned: 3, lost: {} });
    expect([7, 8].map((column) => chain.position.tiles[squareAt(column, 9)].owner)).toEqual([1, 2]);
    expect(chainUpTo(chain, 1).position.players).toHaveLength(2);
  });

  it('allows a word of over 14 letters on two Charges, and spends them', () => {
    const chain = play(`${skips(2)}Fox A1 across INTERNATIONALIZATION`);
    // 19 letters of 1 and a Z, with blue under the A and the last N; gold and two silvers.
    expect(results(chain).at(-1).earned).toBe((19 + 5 + 2 + 2) * 5);
    expect(chain.position.players.map(({ charges }) => charges)).toEqual([0, 2]);
  });
});

describe('building', () => {
  it('has a player whose words are all swallowed enter again', () => {
    const swallowed = 'Fox L9 across CAT;Owl M9 down ARMS;Fox skip;Owl L9 across CATS;';
    expect(lastResult(`${swallowed}Fox M11 across MOO`)).toEqual({ earned: 4, lost: {} });
  });

  it("lets a player with 3 Charges build from anyone's word, which is then an attack", () => {
    const opening = 'Fox E8 across GRID;Owl H8 down DOG;';
    expect(lastResult(`${opening}${skips(3)}Fox H10 across GO`)).toEqual({ earned: 3, lost: { Owl: 4 } });
    expect(() => play(`${opening}${skips(2)}Fox H10 across GO`)).toThrow('a word that you played');
  });
});

describe('the end', () => {
  it('comes after the agreed number of remixes', () => {
    expect(['Fox skip', 'Fox skip;Owl skip'].map((lines) => isOver(play(`remixes 2;${lines}`).position))).toEqual([
      false,
      true,
    ]);
  });

  it('comes when everyone in a row has skipped while holding 3 Charges', () => {
    expect(isOver(play(`${skips(3)}Fox skip`).position)).toBe(false);
    expect(play(skips(4)).position.players.map(({ charges }) => charges)).toEqual([3, 3]);
    expect(isOver(play(skips(4)).position)).toBe(true);
    expect(isOver(play(`player Elk blue;${skips(5)}`).position)).toBe(false);
    expect(isOver(play(`${skips(3)}Fox skip;Owl A1 down OX;Fox skip`).position)).toBe(false);
  });

  it('shares the win between equal scores', () => {
    expect(leaders(play(skips(4)).position).map(({ name }) => name)).toEqual(['Fox', 'Owl']);
  });
});

describe('what is illegal', () => {
  const GRID = 'Fox E8 across GRID;';
  const FOUR_MORE = 'player A blue;player B green;player C yellow;player D magenta;';
  const CASES = [
    [`remixes 1;${GRID}Owl skip`, 'The game is over.'],
    [`${GRID}Fox skip`, 'Nobody may make two remixes in a row.'],
    ['Fox A1 down A', 'A word has 2 letters or more.'],
    ['Fox A1 down GAMEKEEPER', 'Too long: 10 letters, and the Charges held allow 8.'],
    ['Fox X1 across GRID', 'The word runs off the board.'],
    [`${GRID}Owl E8 down CAT`, "The G on E8 is in the way of the word's C."],
    [`${GRID}Owl F8 across RID`, 'A word must add a new tile.'],
    [`${GRID}Owl E9 down ATE`, 'The G on E8 lies directly before the word.'],
    [`${GRID}Owl E6 down DO`, 'The G on E8 lies directly after the word.'],
    [`${GRID}Owl H8 down DOG;Fox G8 down IT`, 'The O on H9 lies beside a new tile: make one word only.'],
    ['Fox A1 down NASA', 'NASA is not in the dictionary.'],
    [`${GRID}Owl E8 down GRID`, 'GRID has been played before.'],
    [`${GRID}Owl E8 across GRIDS`, "To enter the board, cross another player's word."],
    [`${GRID}Owl H8 down DOG;Fox H10 across GO`, 'The word must cross a word that you played.'],
    [`${GRID}Owl H8 down DOG;${skips(3)}Fox A1 down GO`, "With 3 Charges a word must still cross someone's word."],
    ['player Elk red', 'Another player is already red.'],
    ['player FOX blue', '"FOX" is taken.'],
    ['player Hippopotamuses blue', 'A name has 1 to 12 characters.'],
    ['player "\\u001b[2J" blue', 'A name has no control characters.'],
    [`${FOUR_MORE}player E red`, 'A chain has at most 6 players.'],
  ];

  it.each(CASES)('%s', (lines, message) => {
    expect(() => play(lines)).toThrow(CheckError);
    expect(() => play(lines)).toThrow(message);
    expect(() => play(lines)).toThrow(`chain.txt:${3 + lines.split(';').length}: `);
  });

  it('includes a word that has since been swallowed', () => {
    const lines = 'Fox L9 across CAT;Owl L9 down COMIC;Fox skip;Owl L9 across CATS;Fox L13 across CAT';
    expect(() => play(lines)).toThrow('CAT has been played before.');
  });
});
