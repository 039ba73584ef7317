// Recordings, and what tabs, reloads and double clicks must not do to them.

import { expect, test } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { DEVICES, type Game, inBrowser, newProfile, play } from './support/index.ts';
import { answer, HOME, ID, startSolo } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

const titles = (game: Game) => () => game.dialog.locator('.recordings li:not(.deleted) h3').allTextContents();
const tapeOf = (frames: number) => `inkey-tape 1\nrom ${ID}\npress Enter\nwait ${frames}\n`;
const status = (game: Game) => () => game.page.locator('.cassette').getAttribute('data-status');

async function moveInSild(game: Game, piecesLeft: number) {
  await game.type('1t');
  await expect.poll(game.state).toMatchObject({ piecesLeft });
}

async function startSild(game: Game) {
  await game.perform('until "Walkthrough"\ntype "md636\\n"');
  await moveInSild(game, 39);
}

/** Two presses in one place, with the second landing on whatever the first has put there. */
async function twice(game: Game, name: string, changed: () => Promise<unknown>) {
  const control = await game.control(name);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const session = await game.page.context().newCDPSession(game.page);
  const place = { x: x + width / 2, y: y + height / 2 };
  // The presses carry their own times, so they are a double tap however slowly this runs.
  const start = Date.now() / 1000 + 1;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 5;
    if (game.device === 'phone') {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [place], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount, timestamp });
    }
    await changed();
  }
  await game.page.waitForTimeout(2000);
}

inBrowser.each(DEVICES)('on the %s', (device) => {
  test('a double press on Delete deletes one recording, which Undo brings back', async () => {
    const colorScheme = device === 'phone' ? 'dark' : 'light';
    const game = await play(ID, { device, context: { colorScheme } });
    for (const name of ['one', 'two']) {
      await game.drop(`${name}.tape`, tapeOf(name === 'one' ? 10 : 20));
      await expect.poll(game.ribbon).toContain(name);
    }
    await game.show('Recordings');
    await expect.poll(() => game.dialog.locator('.cover canvas').count()).toBe(2);
    const [first, second] = await titles(game)();
    await twice(game, 'Delete', () => game.dialog.getByText('Deleted.').first().waitFor());
    expect(await titles(game)()).toEqual([second]);
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.use('Undo');
    await expect.poll(titles(game)).toEqual([first, second]);
    await game.use('Delete');
    await expect.poll(titles(game)).toEqual([second]);
    await game.use('Keep');
    await game.dialog.getByRole('button', { name: 'Keep', pressed: true }).waitFor();

    await game.follow('#/');
    await game.show('Recordings');
    expect(await titles(game)()).toEqual([second]);
    await game.dialog.getByRole('button', { name: 'Keep', pressed: true }).waitFor();
  });

  test('a double press on Play from here presses nothing else, nor does one on Share close its dialog', async () => {
    const game = await play(ID, { device });
    await startSolo(game);
    await game.use('To the start');
    await twice(game, 'Play from here', () => game.page.getByText('Another game.').waitFor());
    expect([await game.mode(), await game.notices()]).toEqual(['side', '']);
    await twice(game, 'Share', () => game.dialog.waitFor());
    expect(await game.dialog.count()).toBe(1);
  });
});

inBrowser('a recording', () => {
  test('covers earlier visits, with their marks, and is saved and watched whole', async () => {
    const game = await play('sild');
    await startSild(game);
    await game.use('Mark a chapter');
    for (const piecesLeft of [38, 37]) {
      await game.reload();
      await expect.poll(game.state).toMatchObject({ screen: 'play' });
      await moveInSild(game, piecesLeft);
    }
    const chapters = await game.control('Go to a chapter', 'combobox');
    await chapters.selectOption(await chapters.getByText('mark 1').getAttribute('value'));
    await expect.poll(game.state).toMatchObject({ piecesLeft: 39 });
    await game.use('Back to my game');
    expect((await game.download('Save tape')).bytes.toString().match(/^inkey-tape /gm)).toHaveLength(3);

    await game.perform('type "mn"\nclick "Give it up"');
    await expect.poll(game.state).toMatchObject({ piecesLeft: 40 });
    await game.follow('#/');
    await game.show('Recordings');
    await expect.poll(() => game.dialog.innerText()).toMatch(/deal.*3\u00a0visits.*marked/s);
    await game.use('Watch');
    await game.page.waitForURL(/#\/sild\/replay$/);
    await (await game.ready()).use('To the end');
    await expect.poll(game.state).toMatchObject({ piecesLeft: 40 });
  });

  test('of a side game survives a reload, and the game can be made mine from the ribbon, by keyboard', async () => {
    const game = await play('sild');
    await startSild(game);
    await game.wait(5);
    await game.use('Back a frame');
    await (await game.control('Play from here')).press('Enter');
    await expect.poll(game.mode).toBe('side');
    // The button has gone, and the keys now reach the game.
    await (await game.ready()).type('1t');
    await expect.poll(game.state).toMatchObject({ piecesLeft: 38 });
    await game.reload();
    await game.use('To the start');
    await expect.poll(game.state).toMatchObject({ deal: null });
    await game.use('To the end');
    await (await game.control('Make it my game')).press('Enter');
    await expect.poll(game.address).toBe('#/sild');
    await moveInSild(await game.ready(), 37);
  });

  test('that is opened in a second tab leaves the game in the first alone, and a reload keeps its place', async () => {
    const profile = await newProfile();
    const first = await profile.open(HOME);
    await startSolo(first);
    await answer(first);
    await first.use('Pause');
    const second = await profile.open(await first.link('Replay'));
    await second.use('To the end');
    await (await second.ready()).use('Back a frame');
    const frame = await (await second.ready()).frame();
    await second.reload();
    expect([await second.mode(), await second.frame(), await status(second)()]).toEqual(['watching', frame, 'Paused']);

    await second.drop('mine.tape', tapeOf(100_000));
    await second.page.waitForURL(/\/recording\//);
    await second.wait(30);
    await second.reload();
    expect([await second.mode(), (await second.frame()) >= 30]).toEqual(['watching', true]);

    await first.reload();
    expect(await status(first)()).toBe('Paused');
    await first.use('Play');
    await answer(first);
  });

  test('being watched keeps its tab when another asks for the game', async () => {
    const profile = await newProfile();
    const first = await profile.open(HOME);
    await startSolo(first);
    await first.drop('one.tape', tapeOf(10));
    await expect.poll(first.mode).toBe('watching');
    const second = await profile.open(HOME);
    await answer(second);
    expect(await first.mode()).toBe('watching');
    await first.use('Back to my game');
    await second.page.getByText('now open in another tab').waitFor();
    await expect.poll(first.state).toMatchObject({ wordsPlayed: 1 });
  });

  test('that was deleted long ago is cleared away when the player is idle', async () => {
    const game = await play(ID);
    await game.drop('one.tape', tapeOf(10));
    await game.page.waitForURL(/\/recording\//);
    const key = game.address().slice('#/'.length);
    await game.follow('#/');
    await stored(game.page, { [key]: { ...(await stored(game.page))[key], deletedAt: '2001-01-01 00:00:00' } });
    await game.follow(HOME);
    await expect.poll(async () => key in (await stored(game.page)), { interval: 500, timeout: 120_000 }).toBe(false);
  });
});
