import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeChain } from '../../../roms-src/gridscrabble/file/write.ts';
import {
  COLUMNS,
  DIRECTIONS,
  ROWS,
  SQUARES,
  squaresFrom,
  startAt,
} from '../../../roms-src/gridscrabble/rules/board.ts';
import { remixOf } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { lanesFor } from '../../../roms-src/gridscrabble/rules/computer/lanes.ts';
import { chooseRemix, findHint } from '../../../roms-src/gridscrabble/rules/computer/players.ts';
import { playFault } from '../../../roms-src/gridscrabble/rules/faults.ts';
import { leaders, scoresByName } from '../../../roms-src/gridscrabble/rules/position.ts';
import { Draft } from '../../../roms-src/gridscrabble/state/draft.ts';
import { finish, selfPlay } from '../../bench/self-play.ts';
import { amount } from '../../support/amount.ts';
import CHAINS from './chains.json' with { type: 'json' };
import { lexicon, play, referee, WORKED_EXAMPLE } from './support.ts';

const FRAMES_A_SECOND = 50;

/** Every run of two letters or more, read off the tiles alone. */
function runsOn({ tiles }) {
  const letter = (column, row) => tiles[row * COLUMNS + column]?.letter ?? ' ';
  const line = (length, at) => Array.from({ length }, (_, index) => at(index)).join('');
  const rows = Array.from({ length: ROWS }, (_, row) => line(COLUMNS, (column) => letter(column, row)));
  const columns = Array.from({ length: COLUMNS }, (_, column) => line(ROWS, (row) => letter(column, row)));
  return ([...rows, ...columns].join(' ').match(/\w{2,}/g) ?? []).sort();
}

it('plays only legal remixes, each in under a second, and leaves no run of letters but a played word', () => {
  const strengths = fc.array(fc.constantFrom(1, 2, 3), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(strengths, fc.nat(), (strengths, seed) => {
      const { chain, thinking } = selfPlay({ strengths, limit: undefined, seed }, lexicon);
      expect(scoresByName(referee(writeChain(chain)).position)).toEqual(scoresByName(chain.position));
      expect(Math.max(...thinking.map((frames) => frames.length))).toBeLessThan(FRAMES_A_SECOND);
      for (const { after, seat, word } of chain.remixes) {
        const standing = after.words.filter(({ swallowed }) => !swallowed);
        expect(runsOn(after)).toEqual(standing.map(({ word }) => word).sort());
        expect(standing.every(({ multiplier }) => multiplier >= 1)).toBe(true);
        if (word && strengths[seat] < 3) expect(lexicon.isCommon(word.word)).toBe(true);
        if (word) expect(lexicon.endsCoarseWord(lexicon.find(word.word))).toBe(false);
      }
    }),
    { numRuns: amount(1, 3) },
  );
});

it('sees exactly the places that the referee allows', () => {
  const anyWord = { has: () => true };
  for (const { after } of referee(CHAINS[0].text).remixes.filter((_, at) => at % 10 === 9)) {
    const seat = (after.lastSeat + 1) % 3;
    const allowed = [];
    for (let square = 0; square < SQUARES; square++) {
      for (const start of DIRECTIONS.map((direction) => startAt(square, direction))) {
        for (let length = 2; length <= 8; length++) {
          const letters = squaresFrom(start, length).map((each) => after.tiles[each]?.letter ?? 'X');
          const word = letters.join('').padEnd(length, 'X');
          if (!playFault(after, seat, { ...start, word }, anyWord))
            allowed.push(`${square} ${start.direction} ${length}`);
        }
      }
    }
    const seen = lanesFor(after, seat, 8).flatMap(({ squares, direction, lengths }) =>
      lengths.map((length) => `${squares[0]} ${direction} ${length}`),
    );
    expect(seen.sort()).toEqual(allowed.sort());
  }
});

it('has the strongest beat the weakest in 9 default games of 10', () => {
  const wins = Array.from({ length: amount(2, 10) }, (_, seed) => {
    const { chain } = selfPlay({ strengths: seed % 2 ? [1, 3] : [3, 1], limit: 20, seed }, lexicon);
    return leaders(chain.position).every(({ computer }) => computer === 3);
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(0.9 * wins.length);
});

it('has the strongest cut a rich word on its gold', () => {
  const { position } = play('Fox E8 across QUIZZING');
  const word = finish(chooseRemix({ position, seat: 1, lexicon, salt: 0 }, 3));
  expect(remixOf(position, 1, word).attacks).toMatchObject([{ kind: 'cut', victim: 0, fall: 2 }]);
});

it('has the strongest take a Charge when a longer word would pay for the wait, unless it is its last turn', () => {
  const lines = 'Fox T5 down PIZZAZZ;Owl R10 across BUZZER;Fox R8 across PIZAZZ;Owl W10 down RANKS';
  const choose = (text) => finish(chooseRemix({ position: play(text).position, seat: 0, lexicon, salt: 0 }, 3));
  expect(choose(lines)).toBeUndefined();
  expect(choose(`remixes ${lines.split(';').length + 2};${lines}`)).toBeDefined();
});

it('does not open every game with the same word', () => {
  const { position } = play('');
  const openings = [1, 2, 3, 4, 5].map((salt) => finish(chooseRemix({ position, seat: 0, lexicon, salt }, 3))?.word);
  expect(new Set(openings).size).toBeGreaterThan(3);
});

it('hints a legal, common word', () => {
  const { position } = referee(WORKED_EXAMPLE);
  const hint = finish(findHint({ position, seat: 2, lexicon, salt: 0 }));
  expect(playFault(position, 2, hint, lexicon)).toBeUndefined();
  expect(lexicon.isCommon(hint.word)).toBe(true);
});

it('snaps a word to just those places where the referee would take it', () => {
  const { chain } = selfPlay({ strengths: [2, 2, 1], limit: 18, seed: 5 }, lexicon);
  const starts = DIRECTIONS.flatMap((direction) => Array.from({ length: SQUARES }, (_, at) => startAt(at, direction)));
  const nameOf = ({ column, row, direction }) => `${column} ${row} ${direction}`;
  let places = 0;
  for (const [at, { after }] of chain.remixes.entries()) {
    // Among these are a word that is none, and one that has been played.
    for (const word of [
      'AT',
      'TEARS',
      'ETA',
      'EEE',
      chain.remixes[at + 1]?.word?.word ?? 'SO',
      chain.position.words[0].word,
    ]) {
      const seat = (at + 1 + Number(word === 'ETA')) % 3;
      const draft = new Draft(after, seat, lexicon);
      draft.spell(word);
      const legal = starts.filter((start) => !playFault(after, seat, { ...start, word }, lexicon)).map(nameOf);
      const tour = new Set();
      while (draft.snap(1) && !tour.has(nameOf(draft.play))) tour.add(nameOf(draft.play));
      expect([...tour].sort()).toEqual(legal.sort());
      places += legal.length;
    }
  }
  expect(places).toBeGreaterThan(100);
});
