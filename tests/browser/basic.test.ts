import { expect, test } from 'vitest';
import { inBrowser, play } from './support/index.ts';

inBrowser('Sinclair BASIC', () => {
  test("the keys on the ZX81's case give keywords, and the player's own keyboard spells them", async () => {
    const game = await play('zx81-basic', { device: 'phone' });
    await game.press('P', '7', 'Enter');
    await game.until('7 0/0');
    await game.page.keyboard.type('print 6*7\n', { delay: 50 });
    await game.until('42 0/0');
  });

  test('a link carries a Spectrum listing, which runs until Escape', async () => {
    const files = { 'a.bas': '10 PRINT INK 2;"Hello"\n20 GO TO 20' };
    const game = await play('spectrum-basic', { options: { open: 'a.bas' }, files });
    await game.until('Hello');
    await game.press('Escape');
    await game.until('L BREAK into program, 20:1');
    expect(await game.state()).toMatchObject({ status: 'stopped', line: 20 });
  });
});
