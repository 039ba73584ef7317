import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { blockAt } from '../../endurance/players/wordblock.ts';
import { powerCycle, puzzle, screenOf, spell } from './support.ts';

const TEXT = 'Banana band, 2 bands.';
const block = (at) => blockAt(TEXT, at);

async function after(lines, options = {}, text = TEXT) {
  const deck = await puzzle(text, options);
  deck.perform(lines);
  return deck;
}

describe('by mouse', () => {
  test.each(['"N"', '"Z"', '2 258', '510 281'])('a letter released at %s on the row is bought', async (place) => {
    const deck = await after(`drag "N" to ${block(0)} to ${place}`);
    expect(deck.state()).toMatchObject({ score: 900, shown: '__n_n_ __n_, 2 __n__.' });
    expect(deck.find('N')).toEqual([]);
  });

  test.each([
    ['the black', '250 60'],
    ['a space', block(6)],
    ['a digit', block(13)],
    ['the score', '40 300'],
    ['the menu bar', '50 10'],
    ['nothing, off the screen', '-30 270'],
  ])('a letter released on %s costs nothing, and ends no sequence', async (_, place) => {
    const deck = await after(`drag "B" to ${block(0)}\ndrag "X" to ${place}\ndrag "A" to ${block(1)}`);
    expect(deck.state()).toMatchObject({ score: 1030, shown: 'Ba____ ____, 2 _____.', bought: '' });
  });

  test('going away in mid-drag neither guesses nor buys', async () => {
    const deck = await after(`move 18 268\nbutton-down left\nsuspend\nbutton-down left\nmove ${block(0)}\nsuspend`);
    expect(deck.state().score).toBe(1000);
  });

  test('a click where a bought letter was does nothing', async () => {
    expect((await after('double-click "A"')).state()).toMatchObject({ score: 800, bought: 'A' });
  });

  test('a double-click on Next Puzzle buys nothing in the next', async () => {
    const deck = await after(`${spell('a')}\ndouble-click "Next Puzzle"`, {}, 'A');
    expect(deck.state()).toMatchObject({ puzzle: 'Puzzle 1', score: 1000 });
  });
});

describe('by keyboard', () => {
  test('a letter only selects; Enter guesses and moves on; Space buys', async () => {
    const deck = await after('press b');
    expect(deck.state()).toMatchObject({ score: 1000, selected: 'B', cursor: 0 });
    deck.perform('press Enter');
    expect(deck.state()).toMatchObject({ score: 1010, cursor: 1 });
    deck.perform('type "a "');
    expect(deck.state()).toMatchObject({ score: 810, cursor: 2, selected: null, sequence: 0 });
    expect(deck.takeSounds().map(({ name }) => name)).toEqual(['right', 'bought']);
  });

  test('a bought letter cannot be selected, and the one before it is not guessed by mistake', async () => {
    const deck = await after('type "n xn\\n"');
    expect(deck.state()).toMatchObject({ score: 900, selected: null });
  });

  test('a held Enter guesses once', async () => {
    expect((await after('press x\nkey-down Enter\nwait 5s')).state().score).toBe(950);
  });

  test('the cursor keeps to shut blocks, and goes back to the first after the last', async () => {
    const deck = await after('type "a "', {}, 'Banana\nband\nhat');
    const keys = ['Right', 'Left', 'Left', 'Down', 'Down', 'Up', 'Home', 'Tab', 'Shift+Tab', 'End'];
    const visited = keys.map((key) => {
      deck.perform(`press ${key}`);
      return deck.state().cursor;
    });
    expect(visited).toEqual([2, 0, 0, 7, 12, 7, 0, 7, 0, 14]);
    deck.perform(spell('t'));
    expect(deck.state()).toMatchObject({ cursor: 0, sequence: 0 });
  });

  test('a click on a block moves the cursor, and moving it ends no sequence', async () => {
    const deck = await after(`${spell('b')}\nclick ${block(8)}`);
    expect(deck.state().cursor).toBe(8);
    deck.perform(`click ${block(1)}\n${spell('a')}`);
    expect(deck.state().score).toBe(1030);
  });
});

describe('a slip', () => {
  test.each([
    ['a second Enter after a miss', 'type "x\\n\\n"', 950],
    ['a second Enter after a right guess', 'type "b\\n\\n"', 1010],
    ['a Space after a guess', 'type "b\\n "', 1010],
    ['the same miss again', `${spell('xx')}\ndrag "X" to ${block(0)}\nexpect "You have tried X there"`, 950],
    ['an Enter after a dialog is cancelled', 'press x\npress Cmd+O\npress Escape\npress Enter', 1000],
    ['a held letter that Escape lets go', `move 18 268\nbutton-down left\npress Escape\nbutton-up left`, 1000],
  ])('such as %s costs nothing', async (_, lines, score) => {
    expect((await after(lines)).state().score).toBe(score);
  });

  test('by finger costs nothing either: Guess after a drag, or a drag that Escape ends', async () => {
    const deck = await after(`drag "X" to ${block(0)}\npress Enter`, { pointer: 'finger' });
    deck.perform(`move 20 270\nbutton-down left\nmove ${block(0)}\npress Escape\nbutton-up left\npress Enter`);
    expect(deck.state().score).toBe(950);
  });

  test('is still caught after a power cut, but the letter may be tried at another block', async () => {
    const deck = await powerCycle(await after(spell('x')));
    deck.perform(`${spell('x')}\npress Right\n${spell('x')}`);
    expect(deck.state().score).toBe(900);
  });
});

describe('by finger', () => {
  const FINGER = { pointer: 'finger' };

  test('no tap on the puzzle, however it wobbles, is a move', async () => {
    const deck = await puzzle('seventeen '.repeat(33), FINGER);
    const wobble = fc.integer({ min: -13, max: 13 });
    fc.assert(
      fc.property(fc.nat(511), fc.integer({ min: 200, max: 341 }), wobble, wobble, (x, y, across, down) => {
        deck.perform(`drag ${x} ${y} to ${x + across} ${y + down}`);
        return deck.state().score === 1000;
      }),
      { numRuns: 300 },
    );
  });

  test('a tap that misses a letter by 13 pixels still selects it', async () => {
    const deck = await puzzle(TEXT, FINGER);
    for (const letter of 'AMNZ') {
      const [{ x, y, width, height }] = deck.find(letter);
      for (const [across, down] of [
        [-13, -13],
        [13, 13],
      ]) {
        deck.perform(`press Escape\nclick ${x + (width >> 1) + across} ${y + (height >> 1) + down}`);
        expect(deck.state().selected).toBe(letter);
      }
    }
  });

  test('Guess and Buy are actions, and a letter can still be dragged', async () => {
    const deck = await after(`drag "B" to ${block(0)}\nclick "A"`, FINGER);
    const keyOf = (name) => deck.actions().find(({ label }) => label === name).key;
    deck.perform(`press ${keyOf('Guess')}\nclick "N"\npress ${keyOf('Buy')}`);
    expect(deck.state()).toMatchObject({ score: 930, shown: 'Ban_n_ __n_, 2 __n__.' });
  });
});

describe('what can be read', () => {
  test('a screen reader hears the rows, the cursor and what is bought', async () => {
    const deck = await after('type "n b\\n"', {}, 'Banana band');
    expect(deck.describe()).toEqual([
      'Row 1: (B, 1 blank, N, 1 blank, N, 1 blank) (2 blanks, N, 1 blank)',
      'The cursor is at place 2 of word 1 (B, 1 blank, N, 1 blank, N, 1 blank), on the lit block.',
      'Bought: N.',
    ]);
    expect(screenOf(deck)).toContain('B is right: 10 won.');
  });

  test('nothing gives a failed text away, even the purchase that would have finished it', async () => {
    const deck = await after('type "a e i o u q "', {}, 'Queue');
    expect(deck.state()).toMatchObject({ status: 'failed', score: -100, shown: '' });
    const disk = [...deck.files.values()].map((bytes) => Buffer.from(bytes).toString());
    expect(JSON.stringify([deck.text(), deck.describe(), deck.state(), deck.shares(), disk])).not.toMatch(/ueue/i);
  });

  test.each([
    ['type "z "\n', 'abcd', 1000, 'Magnificent!'],
    ['type "z\\n"\n', 'ab', 980, 'Solved!'],
  ])('%j then %j ends on %i, which is %s', async (first, text, score, heading) => {
    const deck = await after(first + spell(text), {}, text);
    expect(deck.state()).toMatchObject({ status: 'solved', score });
    expect(deck.find(heading)).toHaveLength(1);
  });
});

test('the demo solves its puzzle in 20 to 40 seconds', async () => {
  const deck = await Deck.replay(readTape(await wordblock.demo(), 'demo', [wordblock]));
  deck.seek();
  expect(deck.state()).toMatchObject({ status: 'solved', puzzle: 'A Puzzle' });
  expect(Math.abs(deck.frame / deck.frameRate - 30)).toBeLessThan(10);
});
