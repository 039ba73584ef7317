// Each stray press that players have met, against the real games, and the quick presses that they did mean.

import { describe, expect, test } from 'vitest';
import { toBytes } from '../../../emulator/core/disk.ts';
import { Random } from '../../../emulator/index.ts';
import { playerOf } from '../../endurance/player.ts';
import { Hand } from '../../support/hand.ts';

const text = ({ deck }) => deck.lines().join('\n');

describe('WORDBLOCK', () => {
  // The first puzzle has no Z.
  const withZ = () => Hand.on('wordblock', 'wait 1s\npress Z', { options: { open: 'Puzzle 1', pointer: 'finger' } });

  test.each([
    ['a second Enter', (hand) => hand.press('Enter')],
    ['a second tap on Guess', (hand) => hand.use('Guess')],
  ])('%s does not guess again', async (_, guess) => {
    const hand = await withZ();
    expect([hand.isHeeded(guess), hand.isHeeded(guess)]).toEqual([true, false]);
    expect(hand.deck.state().score).toBe(950);
    expect(hand.wait(500).isHeeded(guess)).toBe(true);
  });

  test('a double tap on Cancel does not land on Guess', async () => {
    const hand = await withZ();
    hand.press('Cmd+O').wait(600).use('Cancel').use('Guess');
    expect(hand.deck.state().score).toBe(1000);
  });

  test('fast guesses with a letter between them all count, and so do fast taps on Next', async () => {
    const hand = await withZ();
    const before = hand.presses;
    hand.press('Enter').press('q').press('Enter').use('Next').use('Next').use('Next');
    expect(hand.presses - before).toBe(6);
  });

  test('a double-click opens an icon, and a third click presses nothing in what it opened', async () => {
    const hand = await Hand.on('wordblock', 'wait 2s');
    const icon = hand.placeOf('Read Me');
    hand.tap(icon, 2);
    expect(hand.isHeeded(() => hand.tap(icon))).toBe(false);
    expect(text(hand.wait(1000))).toContain('GUESSING');
  });
});

describe('Gridscrabble', () => {
  const files = new Map([['game.txt', toBytes('gridscrabble 1\nplayer Fox red\nplayer Owl cyan\n')]]);
  const withWord = () =>
    Hand.on('gridscrabble', 'click "Everyone is here"\ntype "e8grid"', { options: { open: 'game.txt' }, files });

  test('a double tap on Play does not land on Yes!', async () => {
    const hand = (await withWord()).tap('Play', 2);
    expect(hand.deck.state().remix).toBe(0);
    expect(hand.wait(400).tap('Yes!').deck.state().remix).toBe(1);
  });

  test("nor does one on the page's button", async () => {
    expect((await withWord()).use('Play').use('Yes!').deck.state().remix).toBe(0);
  });

  test('Enter and Enter play a word and confirm it, however fast', async () => {
    expect((await withWord()).press('Enter').press('Enter').deck.state().remix).toBe(1);
  });
});

describe('WordBox', () => {
  const ANN_AND_BOB = ['Ann', 'Bob'].map((name) => `press Ctrl+N\ntype "${name}\\n"`).join('\n');
  const START = `press Ctrl+N\npress Up\ntype "2\\n"\n${ANN_AND_BOB}\npress Enter\npress Enter\nclick "Start Game"`;

  test.each([
    ['on the display', (hand, pause) => hand.tap(pause)],
    ["on the page's buttons", (hand) => hand.use('Start Game')],
    ['with the Enter that was to end a word', (hand) => hand.press('Enter')],
  ])("a press just as time runs out does not start the next player's clock, %s", async (_, press) => {
    const hand = await Hand.on('wordbox', `${START}\ntype "ab"\nwait 178s`);
    const pause = hand.placeOf('Pause');
    while (hand.deck.find('Pause').length > 0) hand.wait(1);
    expect(hand.wait(150).isHeeded(() => press(hand, pause))).toBe(false);
    expect(hand.wait(400).isHeeded(() => press(hand, pause))).toBe(true);
  });

  test('fast typing, and fast taps on Rotate, all count', async () => {
    const hand = await Hand.on('wordbox', START);
    const before = hand.presses;
    hand.type('cares').press('Enter').type('nectar').press('Enter').tap('Rotate', 4);
    expect(hand.presses - before).toBe(17);
  });
});

test.each(['sild', 'wordblock', 'gridscrabble', 'wordbox'])(
  "one Enter or tap too many leaves %s's result on the screen",
  async (id) => {
    const hand = await Hand.on(id, '');
    const [player, random] = [await playerOf({ id }), new Random(1)];
    while (!hand.deck.currentGame()?.outcome) hand.deck.perform(player.act(hand.deck, random));
    const presses = [() => hand.press('Enter'), () => hand.tap({ x: 128, y: 170 }), () => hand.press('Space')];
    expect(presses.map((press) => hand.isHeeded(press))).toEqual([false, false, false]);
    expect(hand.wait(5000).isHeeded(presses[0])).toBe(true);
  },
);
