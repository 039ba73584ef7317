import { expect, test } from 'vitest';
import { readLink } from '../../emulator/deck/link.ts';
import { sild } from '../../roms-src/sild/rom.ts';
import { keysFor, pointsFor, WAYS, winningMoves } from '../roms-src/sild/moves.ts';
import { inBrowser, play } from './support/index.ts';

const DEAL = { level: 'medium', deal: '636' };
const MOVES = winningMoves('medium', 636);
const WON = { status: 'won', score: 122 };

inBrowser('Sild', () => {
  test('a two-button mouse wins a deal, half on the canvas and half in the terminal view', async () => {
    const game = await play('sild', { options: DEAL });
    for (const [made, [move, position]] of MOVES.entries()) {
      if (made === MOVES.length >> 1) {
        await game.use('Terminal view');
        await game.page.locator('.xterm').waitFor();
      }
      await game.perform(WAYS.mouse(move, position).join('\n'));
    }
    await game.until('MATCHED!');
    expect((await game.deck()).state()).toMatchObject(WON);
  });

  test('the keyboard alone finds a deal by its number, and wins it', async () => {
    const game = await play('sild');
    await game.until('Walkthrough');
    await game.type('md636\n');
    await game.page.getByText('Piece 1: grey upright three.').first().waitFor({ state: 'attached' });
    for (const [move] of MOVES) await game.press(...keysFor(move));
    await game.until('your best score');
    expect(await game.state()).toMatchObject(WON);
  });

  test('one finger, 10 px off every target, does the same by taps and drags', async () => {
    const game = await play('sild', { device: 'phone' });
    const aim = { miss: 10 };
    for (const label of ['Medium', 'Deal no.', '6', '3', '6', 'OK']) await game.click({ label, match: 1 }, aim);
    for (const [made, [move, position]] of MOVES.entries()) {
      const { from, to, side } = pointsFor(move, position);
      if (made % 2 === 0) await game.perform(WAYS.taps(move, position).join('\nwait 4\n'), aim);
      else {
        await game.click(side, aim);
        await game.drag([from, to], aim);
      }
    }
    await game.until('MATCHED!');
    expect(await game.state()).toMatchObject(WON);
  });

  test('Share in the menu offers the deal as a challenge', async () => {
    const game = await play('sild', { options: DEAL });
    await game.type('1tms');
    await game.page.getByRole('dialog').waitFor();
    const link = await game.link(/Medium deal 636/);
    expect(readLink(new URL(link).hash, [sild]).header.challenge).toMatchObject({ terms: '1 medium 636' });
  });
});
