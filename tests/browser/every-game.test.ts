// What the player promises for all five games alike.

import { expect, test } from 'vitest';
import { Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { playerOf } from '../endurance/player.ts';
import { DEVICES, type Game, inBrowser, play } from './support/index.ts';

/** Whether a game is well under way, and what of its state must then survive a reload. */
const IN_MID_GAME = {
  'scrambled-words': ({ wordsPlayed, scores }) => wordsPlayed > 0 && { wordsPlayed, scores },
  sild: ({ piecesLeft, columns, box, score }) => piecesLeft > 0 && piecesLeft < 39 && { columns, box, score },
  gridscrabble: ({ remix, scores, turn }) => remix > 1 && { remix, scores, turn },
  wordblock: ({ score, shown, sequence }) => sequence > 1 && { score, shown, sequence },
  wordbox: ({ board, players }) => players[0]?.words.length > 0 && { board, players },
};

async function playInto(game: Game, id: string) {
  const [player, random] = [await playerOf({ id }), new Random(1)];
  for (;;) {
    const deck = await game.deck();
    if (IN_MID_GAME[id](deck.state())) return;
    await game.perform(player.act(deck, random));
  }
}

inBrowser.each(DEVICES)('on the %s', (device) => {
  test.each(CATALOGUE)('$id comes back from a reload where it was, and its tape is in sync', async ({ id }) => {
    const game = await play(id, { device });
    await game.speed(4);
    await playInto(game, id);
    await game.wait(10);
    await game.use('Pause');
    const kept = IN_MID_GAME[id](await game.state());
    await game.page.reload();
    await game.ready();
    await expect.poll(game.state).toMatchObject(kept);
    expect((await game.deck()).failure).toBeUndefined();
  });

  test('a rewind played on loses no file that came later', async () => {
    const game = await play('wordblock', { device });
    await game.wait(30);
    await game.drop('Later', 'Still here');
    await expect.poll(game.notices).toContain('on the disk');
    await game.use('To the start');
    await game.use('Play from here');
    await game.press('Enter');
    await game.page.waitForURL(/\/side\//);
    expect([...(await game.deck()).files.keys()]).not.toContain('Later');

    await game.use('Back to my game');
    await game.page.waitForURL(/#\/wordblock$/);
    await game.page.reload();
    expect([...(await (await game.ready()).deck()).files.keys()]).toContain('Later');
  });
});
