// Long attempts, which are sent as a count of their moves so that a link stays short.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invitationTo } from '../../../emulator/challenge/invitation.ts';
import { challengeLink } from '../../../emulator/deck/sharing.ts';
import { InkeyError, Random } from '../../../emulator/index.ts';
import { puzzleOf, termsOf } from '../../../roms-src/wordblock/file/terms.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { MOST_COLUMNS, MOST_ROWS } from '../../../roms-src/wordblock/rules/layout.ts';
import { outcomeOf, resultToSend, tallyOf } from '../../../roms-src/wordblock/rules/result.ts';
import { ANSWERS } from '../../endurance/players/wordblock.ts';
import { Play, playAtRandom } from './random-play.ts';

describe('a tally', () => {
  test.each([
    ['...x...', '3x,3/0//0/.3x1.3'],
    ['xxA4.2.0.', '1*3/2/A/0/x2A.3'],
    ['AEIOUB', '/0/AEIOUB/3/AEIOUB'],
    ['', '/0//6/'],
  ])('of %j is %j', (moves, tally) => {
    expect(tallyOf('Banana', moves)).toBe(`tally1 ${tally}`);
  });

  test('comes to the same as its moves, wherever the attempt stopped', () => {
    const text = ANSWERS.get('Puzzle 1');
    for (let seed = 0; seed < 200; seed++) {
      const { moves } = playAtRandom(text, new Random(seed), 2 + (seed % 15), 1 + (seed % 7));
      for (const played of [moves, moves.slice(0, seed % 60).replace(/\d+$/, '')])
        expect(outcomeOf(text, tallyOf(text, played))).toEqual(outcomeOf(text, played));
    }
  });

  test.each([
    ['7/0//0/', 'do not add up'],
    ['5/0//0/', 'do not add up'],
    ['2/0/A/0/', 'do not add up'],
    ['/0/A/6/', 'do not add up'],
    ['6/99//0/', 'do not add up'],
    ['3/0/AA/0/', 'bought already'],
    ['6/0//0/.7', 'does not count'],
    ['6/0//0/x1', 'does not count'],
    ['6/0//0/Q', 'does not count'],
    ['6*/0//0/', 'cannot be read'],
    ['6/0//0', 'cannot be read'],
  ])('%j is refused: %s', (tally, reason) => {
    expect(() => outcomeOf('Banana', `tally1 ${tally}`)).toThrow(reason);
  });

  test('that is altered in any way is refused, or scores no more than perfect play', () => {
    const field = fc.string({ unit: fc.constantFrom(...'0112336x*,.AN'), maxLength: 4 });
    const isHandled = (at, changed) => {
      const fields = '1x,1*2/1/A/0/.1x2A.2'.split('/').with(at, changed);
      try {
        const { score, blocksShut, rightGuesses } = outcomeOf('Banana', `tally1 ${fields.join('/')}`);
        return Number.isInteger(score) && score <= 1210 && blocksShut + rightGuesses <= 6;
      } catch (error) {
        return error instanceof InkeyError;
      }
    };
    fc.assert(fc.property(fc.nat(4), field, isHandled), { seed: 1, numRuns: 3000 });
  });
});

describe('a link with two results stays under 2,000 characters', () => {
  /** What is left for the address of the site. */
  const ADDRESS = 50;
  const random = new Random(1);
  const pickOf = (length, pick) => Array.from({ length }, pick).join('');
  /** Each character takes four bytes, and no two are alike. */
  const exotic = (length) => pickOf(length, () => String.fromCodePoint(0x2_0000 + random.int(0xa000)));
  const rows = Array.from({ length: MOST_ROWS }, () => pickOf(MOST_COLUMNS, () => random.pick([...'áéíóúñçÿÄÖ'])));
  const FULL_SCREEN = rows.join('\n');
  /** Spaces between rows take no room on the screen, so only the Coder's field limits them. */
  const PADDED = rows.join(' '.repeat(21)).replace(' ', ' '.repeat(6));

  /** Sequences of as many lengths as there can be, with and without a miss. Then every point goes on misses. */
  function playWastefully(text) {
    const play = new Play(text);
    const miss = (block) =>
      play.guess(block, random.pick(play.lettersLeft.filter((each) => each !== play.answerAt(block))));
    for (let length = 19; length > 0; length--) {
      for (const endsInMiss of [false, true]) {
        for (const block of play.attempt.shut.slice(-length - 1, -1)) play.guess(block);
        if (endsInMiss) miss(play.attempt.shut.at(-1));
        if (length > 14) for (let more = random.int(9); more >= 0; more--) miss(play.attempt.shut[0]);
      }
    }
    for (const letter of random.shuffle([...'BDFGHJKLMPQRSTVWXZ'])) play.buy(letter);
    while (!play.isOver) miss(random.pick(play.attempt.shut));
    return play.moves;
  }

  const inRandomOrder = (text) => playAtRandom(text, random, 1e9, 1).moves;
  /** The most that is ever sent move by move. */
  const givingUp = (text) => playAtRandom(text, random, 6, 1).moves.slice(0, 200).replace(/\d+$/, '');

  test.each([
    ['guess in random order', inRandomOrder],
    ['play as wastefully as they can', playWastefully],
    ['give up just before a tally is needed', givingUp],
  ])('on the largest puzzle, with the longest title and names, when both %s', async (_, play) => {
    for (const text of [FULL_SCREEN, PADDED]) {
      const results = [0, 1].map(() => ({
        id: pickOf(16, () => random.int(36).toString(36)),
        name: exotic(12),
        moves: resultToSend(text, play(text)),
      }));
      const terms = termsOf(puzzleOf(exotic(31), text));
      const invitation = await invitationTo(wordblock, { terms, results, from: results[0] });
      expect(invitation.standings).toHaveLength(2);
      expect(challengeLink(invitation).fragment.length).toBeLessThan(2000 - ADDRESS);
    }
  });
});
