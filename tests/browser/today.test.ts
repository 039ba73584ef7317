// The shelf: Today, and how each game stands.

import { expect, test } from 'vitest';
import { frozen } from '../frozen/samples.ts';
import { seriousFaults } from './support/axe.ts';
import { DEAL, GIVE_UP_SILD } from './support/challenges.ts';
import { DEVICES, type Game, inBrowser, newProfile } from './support/index.ts';

const DAY = '2026-12-25';
const today = (game: Game) => game.page.getByRole('region', { name: 'Today' });
const wordsOf = (game: Game) => async () => (await today(game).innerText()).replace(/\s+/g, ' ');

inBrowser.each(DEVICES)('Today, on the %s', (device) => {
  test('shows which are done and the run of days, and leads to earlier days', async () => {
    const colorScheme = device === 'phone' ? 'dark' : 'light';
    const game = await (await newProfile({ device, day: DAY, context: { colorScheme } })).visit('');
    await expect.poll(wordsOf(game)).toMatch(/25 Dec 2026.*Scrambled Words Play Sild Play WordBox Play$/i);
    await game.use(today(game).getByRole('link', { name: 'Sild' }));
    await (await game.ready()).perform(GIVE_UP_SILD);
    const { deal } = await game.state();

    await game.follow('#/');
    await expect.poll(wordsOf(game)).toMatch(/A run of 1 day.*Sild Done: gave up/);
    await game.show('Earlier days');
    await game.use('Sild');
    await game.dialog.getByRole('link', { name: /25 Dec 2026: done/ }).waitFor();
    expect(await game.dialog.getByRole('link').count()).toBe(25);
    expect(await seriousFaults(game.page)).toEqual([]);
    await game.use(game.dialog.getByRole('link', { name: '24 Dec 2026' }));
    await (await game.ready()).perform(GIVE_UP_SILD);
    expect((await game.state()).deal).not.toBe(deal);

    await game.follow('#/');
    await expect.poll(wordsOf(game)).toContain('A run of 2 days');
    expect(await seriousFaults(game.page)).toEqual([]);
  });
});

inBrowser('the shelf', () => {
  test('a game’s page leads to Today, and a day that is not out, or is no day, gets a message', async () => {
    const game = await (await newProfile({ day: DAY })).open('#/wordbox');
    await game.page.getByRole('link', { name: 'Today’s challenge' }).click();
    await game.until('25 Dec 2026');
    for (const [path, message] of [
      ['wordbox/day/2026-12-26', 'is not out yet'],
      ['wordbox/day/yesterday', 'is not a date'],
      ['wordblock/today', 'has no challenge of the day'],
      ['wordbox/challenge/abc', 'not in this browser'],
      ['wordbox/recording/abc', 'not here any more'],
    ]) {
      await game.follow(`#/${path}`);
      expect([await game.notices(), game.address()]).toEqual([expect.stringContaining(message), '#/wordbox']);
    }
  });

  test('says Continue for every game in progress and lists an unfinished challenge, with no game loaded', async () => {
    const profile = await newProfile({ day: DAY });
    const game = await profile.visit('');
    await game.openFile('saves.json', frozen('saves.json'));
    await expect.poll(game.notices).toContain('Imported');
    for (const id of ['gridscrabble', 'wordblock', 'wordbox']) await (await game.follow(`#/${id}`)).wait(2);
    await (await game.follow(DEAL)).accept('Bob');
    await game.perform('click "Start"\ntype "1t"');
    await expect.poll(game.state).toMatchObject({ piecesLeft: 39 });
    await game.follow('#/');

    // The demos load a game once it is in view, so here none ever is.
    await profile.context.addInitScript('IntersectionObserver.prototype.observe = () => {}');
    const fetched: string[] = [];
    profile.context.on('request', (request) => fetched.push(request.url()));
    const shelf = await profile.visit('');
    const calls = () => shelf.page.locator('.shelf-items .invitation').allTextContents();
    await expect.poll(calls).toEqual(Array(5).fill(expect.stringMatching(/^Continue/)));
    const waiting = shelf.page.getByRole('link', { name: 'Unfinished Sild: Medium deal 636, from Ann' });
    await waiting.waitFor();
    expect(fetched.join()).not.toMatch(/assets\/(game|challenge|loaded|hardware)-/);
    await waiting.click();
    await expect.poll((await shelf.ready()).state).toMatchObject({ deal: 636, piecesLeft: 39 });
  });
});
