import { expect, test } from 'vitest';
import { player } from '../endurance/players/gridscrabble.ts';
import { DEVICES, inBrowser, play } from './support/index.ts';

const SHORT_GAME = 'gridscrabble 1\nremixes 4\nplayer Fox red\nplayer Owl cyan computer 3\n';

inBrowser('Gridscrabble', () => {
  test.each(DEVICES)('a dropped chain is played to its end on the %s', async (device) => {
    const game = await play('gridscrabble', { device, seed: 1 });
    await game.drop('short.txt', SHORT_GAME);
    await game.accept();
    await game.until('Who are you?');
    const deck = await game.playOut(player, { miss: device === 'phone' ? 10 : 0 });
    await game.until('wins!');
    expect(deck.state().remix).toBe(4);
    expect(String(deck.shares()[0].files['Fox-Owl.txt']).match(/^Fox [A-Z]\d/gm)).toHaveLength(2);
  });

  test('one finger starts a game, snaps a word, takes a hint and skips', async () => {
    const game = await play('gridscrabble', { device: 'phone', seed: 1 });
    await game.action('Skip');
    await game.perform('click "New game"\nclick "Start"\ntype "planet"', { miss: 10 });
    let remixes = 0;
    for (const actions of [['Snap', 'Play'], ['Hint', 'Play'], ['Skip']]) {
      for (const action of [...actions, 'Yes!']) {
        await game.action(action);
        if (action === 'Hint') await game.until('Earns');
      }
      remixes += 2;
      await expect.poll(game.state).toMatchObject({ remix: remixes, screen: 'turn' });
    }
    await expect.poll(() => game.page.getByRole('log').last().textContent()).toMatch(/Fox: skip, 1 Charge.*Owl: /s);
  });

  test('a finger 10 px off finds the very square with a second tap, in the close-up', async () => {
    const game = await play('gridscrabble', { device: 'phone', options: { open: 'a' }, files: { a: SHORT_GAME } });
    await game.perform('click "1 Fox"\nuntil "type any word"');
    for (const name of ['P5', 'C16', 'X3', 'M10']) {
      const square = { x: 20 + 8 * (name.charCodeAt(0) - 65), y: 4 + 8 * Number(name.slice(1)) };
      for (const _ of ['near', 'exact']) {
        await game.click(square, { miss: 10 });
        await game.wait(5);
      }
      expect((await game.state()).cursor).toMatch(`${name} `);
    }
  });

  test('it plays in the terminal view, and Send offers the link', async () => {
    const game = await play('gridscrabble', { device: 'desktop', seed: 1 });
    await game.use('Terminal view');
    await game.page.locator('.xterm').waitFor();
    await game.drop('short.txt', SHORT_GAME);
    await game.accept();
    await game.perform('click "1 Fox"\nclick 52 68\ntype "grid"\nuntil "Earns 21 = 7 x 3"');
    await game.perform('click "Play"\nclick "Yes!"\nuntil "Owl: "\npress Escape\nclick "Send"');
    await game.page.getByRole('dialog').waitFor();
    expect(await game.link()).toContain('#challenge1=');
  });
});
