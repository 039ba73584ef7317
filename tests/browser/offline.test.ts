// A stored player: it is always one whole release, it never waits for the network, and it offers the next release.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { ECHO } from '../cli/support/games.ts';
import { scratchFolder, startInkey } from '../cli/support/inkey.ts';
import { deploySite, nextRelease } from './support/deploys.ts';
import { forgiveFailedUpdates, untilStored } from './support/hosting.ts';
import { type Game, inBrowser, linkTo, newProfile, SITE } from './support/index.ts';
import { HOME, startSolo } from './support/scrambled-words.ts';

const OFFER = 'A new Inkey is ready';

const idOf = (folder) => /"inkey-release" content="(\w+)"/.exec(readFileSync(join(folder, 'index.html'), 'utf8'))[1];
const running = ({ page }: Game) => page.locator('meta[name="inkey-release"]').getAttribute('content');
const cacheNames = ({ page }: Game) => page.evaluate(() => caches.keys());

async function firstVisit(address: string) {
  const profile = await newProfile({ context: { serviceWorkers: 'allow' } });
  const game = await profile.open(address + HOME);
  await untilStored(game);
  return { profile, game };
}

async function visitEveryGame(game: Game) {
  for (const { id } of CATALOGUE.toReversed()) {
    await game.page.evaluate((id) => (location.hash = `#/${id}`), id);
    await expect.poll(() => game.page.evaluate('window.inkeyProbe?.rom()')).toBe(id);
  }
}

async function reloadBy(game: Game, button: string) {
  await Promise.all([game.page.waitForEvent('load'), game.use(button)]);
  await game.ready();
}

inBrowser('a stored player', () => {
  test('starts, and has every game, while the server stalls or answers 503', async () => {
    const site = await deploySite(SITE.folder);
    const { profile, game } = await firstVisit(site.address);
    for (const state of ['failing', 'stalled'] as const) {
      site.state = state;
      await game.page.goto(`${site.address}?from=${state}${HOME}`);
      await visitEveryGame(await game.ready());
    }
    expect(await game.notices()).toBe('');
    forgiveFailedUpdates(profile);
  });

  test('offers a new release; taking it keeps the game, and another tab goes on with the old one', async () => {
    const site = await deploySite(SITE.folder);
    const { profile, game } = await firstVisit(site.address);
    const other = await profile.open(`${site.address}#/sild`);
    site.folder = await nextRelease(SITE.folder);
    await game.page.reload();
    await expect.poll(game.notices).toContain(OFFER);
    expect(await running(game)).toBe(idOf(SITE.folder));

    site.state = 'failing';
    const word = await startSolo(await game.ready());
    await game.type(word.slice(0, 2).toLowerCase());
    await expect.poll(game.state).toMatchObject({ typed: word.slice(0, 2) });
    await reloadBy(game, 'Update');
    expect(await running(game)).toBe(idOf(site.folder));
    expect(await game.state()).toMatchObject({ screen: 'word', typed: word.slice(0, 2) });
    expect(await game.notices()).not.toContain(OFFER);

    await visitEveryGame(other);
    expect(await running(other)).toBe(idOf(SITE.folder));
    await other.page.close();
    await game.page.reload();
    await expect.poll(() => cacheNames(game)).toEqual([expect.stringContaining(idOf(site.folder))]);
    await visitEveryGame(await game.ready());
    forgiveFailedUpdates(profile);
  });

  test('does not update while that would lose play', async () => {
    const site = await deploySite(SITE.folder);
    const { game } = await firstVisit(site.address);
    site.folder = await nextRelease(SITE.folder);
    await game.page.reload();
    await expect.poll(game.notices).toContain(OFFER);
    await game.page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: null }));
    await startSolo(await game.ready());
    await game.use('Update');
    await expect.poll(game.notices).toContain('was not updated');
    expect(await (await game.ready()).state()).toMatchObject({ screen: 'word' });
  });

  test('passes over a release that is half deployed, and takes it once it is whole', async () => {
    const site = await deploySite(SITE.folder);
    const { profile, game } = await firstVisit(site.address);
    await game.page.waitForLoadState('networkidle');
    Object.assign(site, { folder: await nextRelease(SITE.folder), lacks: /assets\/.*terminal/ });
    const tryToInstall = async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === 'installing')
        await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing?.state ?? 'redundant';
    };
    expect(await game.page.evaluate(tryToInstall)).toBe('redundant');
    await game.page.reload();
    expect(await running(await game.ready())).toBe(idOf(SITE.folder));
    // The reload has begun another try, which must be over before the deploy is.
    expect(await game.page.evaluate(tryToInstall)).toBe('redundant');

    site.lacks = /^$/;
    await game.page.reload();
    await expect.poll(game.notices).toContain(OFFER);
    await reloadBy(game, 'Update');
    expect(await running(game)).toBe(idOf(site.folder));
    profile.errors.splice(0, Infinity, ...profile.errors.filter((error) => !error.includes('does not have')));
  });

  test('a link that it cannot open leads to the release that can', async () => {
    const older = await nextRelease(SITE.folder, 'older', (text) => text.replace(/\bid:(["'`])sild\1/, 'id:"slid"'));
    const site = await deploySite(older);
    const { game } = await firstVisit(site.address);
    site.folder = SITE.folder;
    await game.page.goto(site.address + linkTo('sild', { options: { deal: '7' } }));
    await expect.poll(game.notices).toMatch(/cannot be opened.*may be able to open that link/s);
    await reloadBy(game, 'Update and open');
    expect([await running(game), await game.ask('rom')]).toEqual([idOf(SITE.folder), 'sild']);
  });

  test('gives way to "inkey serve --rom" on the same port', async () => {
    const plain = await startInkey(['serve', '--port', '0']);
    const address = await plain.address();
    const { game } = await firstVisit(address);
    plain.child.kill('SIGINT');
    await plain.ended;
    const cwd = scratchFolder({ 'echo.ts': ECHO });
    const own = await startInkey(['serve', '--port', new URL(address).port, '--rom', 'echo.ts'], { cwd });
    const wanted = await own.address();
    await game.page.goto('about:blank');
    await game.page.goto(wanted);
    await game.page.getByRole('heading', { name: 'Echo', exact: true }).waitFor();
    expect(game.page.url()).toBe(wanted);
  });
});
