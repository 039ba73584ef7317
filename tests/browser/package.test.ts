// Inkey from its tarball, installed outside the checkout, and the projects that it starts. It packs dist/ as it
// stands, which `npm test` builds first.

import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inPackage } from '../../cli/installation.ts';
import { MACHINES } from '../../emulator/machines.ts';
import { tape } from '../cli/support/games.ts';
import { scratchFolder } from '../cli/support/inkey.ts';
import { shell, succeed } from '../cli/support/project.ts';
import { brokenLinksIn, PAGES } from '../support/pages.ts';
import { forgiveFailedUpdates, untilStored, unzip } from './support/hosting.ts';
import { type Game, inBrowser, newProfile } from './support/index.ts';
import { serveSite } from './support/site.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const project = scratchFolder({ 'package.json': '{}', 'tapes/a.tape': tape('wait 5s\nshot "title"', 'wordbox') });
const home = { project, cwd: project };

beforeAll(async () => {
  await succeed(`npm pack --ignore-scripts --pack-destination "${project}"`, { cwd: inPackage() });
  await succeed(`${INSTALL} ./inkey-*.tgz`, home);
});

test('shot, replay, test and serve work', async () => {
  await succeed('inkey shot tapes/a.tape -o tapes/a.title.png', home);
  expect(await succeed('inkey test tapes', home)).toContain('Pictures: 1 matched');
  expect(JSON.parse(await succeed('inkey replay tapes/a.tape --json', home))).toMatchObject({
    rom: 'wordbox',
    frames: 320,
  });
  const address = await shell('exec inkey serve --port 0', home).address();
  const notices = await (await fetch(`${address}third-party-notices.txt`)).text();
  // One each from the word list, the command line, the page and the service worker.
  for (const text of ['Kevin Atkinson', 'TJ Holowaychuk', 'xterm.js authors', 'idb-keyval'])
    expect(notices).toContain(text);
});

test('the manual comes with it, and so does all that it links to', () => {
  const broken = PAGES.flatMap(({ path }) => brokenLinksIn(join(project, 'node_modules/inkey', path)));
  expect(broken, 'Add these to "files" in package.json').toEqual([]);
});

test('the listings come with it', async () => {
  await succeed('inkey basic convert node_modules/inkey/listings/zx81/scrambled-words.bas -o words.p', home);
  await succeed('inkey shot words.p -o words.png', home);
});

const START_TEST = `import 'inkey/vitest';
import { drive } from 'inkey/headless';
import { expect, test } from 'vitest';
import rom from '../src/rom.ts';

test('start', async () => expect(await drive(rom)).toMatchScreen('win.start.png'));
`;

async function openStarter(cwd: string) {
  const address = await shell('exec inkey serve --port 0', { cwd }).address();
  return (await newProfile({ seed: 1 })).open(address);
}

describe.for(Object.keys(MACHINES))('a new %s project', (machine) => {
  const cwd = join(project, `My ${machine} game`);
  const FIRST = join(project, 'My zx81 game', 'node_modules');
  beforeAll(async () => {
    await succeed(`inkey new "${cwd}" --machine ${machine}`, home);
    // All four have the same packages, so one install serves them.
    if (machine === 'zx81') await succeed(INSTALL, { cwd });
    else symlinkSync(FIRST, join(cwd, 'node_modules'));
  });

  test('type-checks and passes its test', async () => {
    await succeed('tsc --skipLibCheck false', { cwd });
    expect(await succeed('npm test', { cwd })).toContain('Tapes: 1 passed\nPictures: 2 matched');
  });

  test.runIf(machine === 'zx81')('may log, and gets the same from a text file under vitest', async () => {
    const write = (name, text) => writeFileSync(join(cwd, name), text);
    const game = readFileSync(join(cwd, 'src/game.ts'), 'utf8');
    write('src/hint.txt', '\ufeffFIND IT\r\n');
    write(
      'src/game.ts',
      `import hint from './hint.txt';\nconsole.log(hint.length);\n${game.replace('`FIND IT', `\`\${hint.slice(0, -1)}`)}`,
    );
    write('tests/start.test.js', START_TEST);
    symlinkSync(inPackage('node_modules/vitest'), join(cwd, 'node_modules/vitest'));
    const vitest = 'node node_modules/vitest/vitest.mjs run';
    await succeed(`tsc --skipLibCheck false && npm test && ${vitest}`, { cwd });
    rmSync(join(cwd, 'vitest.config.js'));
    expect((await shell(vitest, { cwd }).ended).stderr).toContain('importing hint.txt gave its path');
  });

  inBrowser('in a browser', () => {
    test.runIf(machine === 'spectrum')('lets the dog run on a slant', async () => {
      const game = await openStarter(cwd);
      for (const key of ['ArrowUp', 'ArrowRight']) await game.page.keyboard.down(key);
      await expect.poll(game.state).toMatchObject({ dog: { row: 1, column: 30 } });
    });

    // The Spectrum's starter runs in real time, so its tape wins only if every key falls on the right frame.
    test.skipIf(machine === 'spectrum')('is won with real input', async () => {
      const game = await openStarter(cwd);
      const lines = readFileSync(join(cwd, 'tests/win.tape'), 'utf8').match(/^(press|type|click|until|expect) .*/gm);
      await game.perform(lines.join('\n').replace(/^expect/gm, 'until'));
      expect(await game.page.title()).toMatch(new RegExp(`My ${machine} Game`, 'i'));
    });
  });
});

inBrowser.each([
  { kind: 'TypeScript', flags: '--machine zx81', moves: 'type "50\\n"\nuntil "50 IS TOO LOW"' },
  {
    kind: 'BASIC',
    flags: '--machine spectrum-basic',
    moves: 'until "Take 1,"\npress 1\nuntil "I take 1"\nuntil "Take 1,"',
  },
])('a $kind game, from nothing to a site', ({ kind, flags, moves }) => {
  const cwd = join(project, `${kind} Tale`);
  const screenOf = async (game: Game) => (await game.ready()).text();
  beforeAll(async () => {
    await succeed(`inkey new "${cwd}" ${flags}`, home);
    for (const line of [INSTALL, 'npm test', 'npm run build', 'inkey build -o tale.html', 'inkey build -o tale.zip']) {
      await succeed(line, { cwd });
    }
    cpSync(join(cwd, 'site'), join(cwd, 'games/inkey'), { recursive: true });
    unzip(join(cwd, 'tale.zip'), join(cwd, 'games/unzipped'));
  });

  test.for(['folder', 'zip', 'file'])('plays from its %s, with saves, rewind and links', async (form) => {
    const site = await serveSite(cwd);
    onTestFinished(site.close);
    const where = { folder: '.', zip: '../unzipped/index.html', file: pathToFileURL(join(cwd, 'tale.html')) }[form];
    const profile = await newProfile({ context: { serviceWorkers: 'allow' } });
    const game = await profile.open(new URL(where, site.address).href);
    expect(await game.page.title()).toBe(`${kind} Tale`);
    expect(await game.page.locator('a').count()).toBe(0);
    await game.perform(`${moves}\nwait 1s`);
    const screen = await screenOf(game);

    if (form === 'folder') {
      await untilStored(game);
      await site.close();
    }
    expect(await screenOf(await game.reload())).toBe(screen);
    const link = await game.link('Replay');
    await (await game.control('Timeline', 'slider')).press('Home');
    await expect.poll(game.ribbon).toContain('Rewound');
    await expect.poll(game.text).not.toBe(screen);

    const guest = await profile.open(link);
    await guest.use('To the end');
    await expect.poll(guest.text).toBe(screen);
    expect(JSON.parse(await succeed(`inkey replay "${link}" --json`, { cwd })).state).toEqual(await guest.state());
    forgiveFailedUpdates(profile);
  });
});
