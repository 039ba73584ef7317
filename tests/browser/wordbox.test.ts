import { expect, test } from 'vitest';
import { readLink } from '../../emulator/deck/link.ts';
import { wordBox } from '../../roms-src/wordbox/rom.ts';
import { cubesOf } from '../endurance/players/wordbox.ts';
import type { Game } from './support/game.ts';
import { DEVICES, inBrowser, play } from './support/index.ts';

// BREAD is one straight diagonal.
const BOARD = 'BOUTS/IRNTO/LKEAP/IMOAW/TSEND';

const wordsOf = async (game: Game) => (await game.state()).players[0].words;

async function trace(game: Game, word: string) {
  return cubesOf(await game.deck(), word);
}

inBrowser('WordBox', () => {
  test.each(DEVICES)('a quick diagonal stroke on the %s gives exactly its word', async (device) => {
    const game = await play('wordbox', { device, options: { board: BOARD } });
    const aim = { miss: device === 'phone' ? 10 : 0 };
    await game.perform('click "New Game"\nclick "AutoAccept"\nclick "Start Game"\nuntil "L K E A P"');
    const [first, , , , last] = await trace(game, 'BREAD');
    await game.drag([first, last], aim);
    await game.until('BREAD scores 2');
    await game.drag(await trace(game, 'STEM'), aim);
    await game.until('STEM scores 1');
    expect(await wordsOf(game)).toEqual(['BREAD', 'STEM']);
  });

  test('a mouse and keys play a timed game to its high score, with sound', async () => {
    const game = await play('wordbox', { seed: 124 });
    await game.page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      Object.assign(window, { heard: [] });
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.heard.push(this.buffer.duration);
        start.apply(this, when);
      };
    });
    await game.click('New Game');
    await game.type('1');
    await game.perform(
      'click "OK"\nuntil "Select Players"\nclick "OK"\nuntil "Handedness"\nclick "OK"\nclick "Start Game"',
    );
    await game.type('frequent\nzzzz\n');
    await game.until('ZZZZ is not in the grid');
    await expect.poll(() => game.page.evaluate('heard')).toEqual([expect.closeTo(0.24, 2)]);
    await game.page.getByText('Row 3: E, Qu, S, C, T.').first().waitFor({ state: 'attached' });
    await game.speed(8);
    await game.wait(59 * 64);
    await game.until('HiScore!');
    await game.click('High Scores');
    await game.until('1. 8 Guest');
    expect((await game.deck()).state().screen).toBe('high-scores');
  });

  test('one finger, 10 px off every cube, plays a whole game by taps and sends its board', async () => {
    const game = await play('wordbox', { device: 'phone', seed: 124 });
    const act = async (...labels: string[]) => {
      for (const label of labels) await game.action(label);
    };
    await act('New Game', 'Change', 'Change', 'Change', 'OK');
    await game.until('Select Players');
    await act('OK');
    await game.until('Handedness');
    await act('OK', 'Prefs', 'Next line', 'Next line', 'Next line', 'Change', 'OK', 'Start Game');
    await game.until('TAP Select');
    for (const cube of await trace(game, 'REQUEST')) await game.click(cube, { miss: 10 });
    await act('Enter Word', 'Pause', 'Stop Game');
    await game.until('Game over');
    expect(await wordsOf(game)).toEqual(['REQUEST']);

    await act('Menu', 'Down', 'Down', 'Choose');
    await game.page.getByRole('dialog').waitFor();
    const link = await game.link(/Board 7553/);
    expect(readLink(new URL(link).hash, [wordBox]).header.challenge).toMatchObject({
      terms: `1 ${(await game.state()).board} unlimited linear all list2`,
      results: [{ moves: 'REQUEST' }],
    });
  });
});
