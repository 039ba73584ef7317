// `inkey build`, run from dist/, and the sites that it makes. package.test.ts takes a new project all the way.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inPackage } from '../../cli/installation.ts';
import { ECHO } from '../cli/support/games.ts';
import { scratchFolder, start } from '../cli/support/inkey.ts';
import { launchChromium } from './support/chromium.ts';
import { untilStored, unzip } from './support/hosting.ts';
import { inBrowser, newProfile, SITE } from './support/index.ts';
import { serveSite } from './support/site.ts';

const TITLE = `Ann's </title><img src=x onerror=alert(1)> $& "games"`;
const HARD_TO_INLINE = `await 0; if (!/^<!--(?<!--x)/u.test('<!--<script></script><!--<script>')) throw 'altered';`;
const SOURCES = {
  'echo.ts': ECHO,
  'sum.bas': '# Sums\n# It adds one.\n10 BORDER 1: INPUT a: PRINT "Next is ";a+1\n',
};

function workshop(files = {}) {
  const cwd = scratchFolder({ ...SOURCES, ...files });
  const run = (words, env) =>
    start(process.execPath, [inPackage('dist/cli/inkey.cjs'), 'build', ...words], { cwd, env }).ended;
  return {
    cwd,
    run,
    build: async (...words) => expect(await run(words)).toMatchObject({ code: 0, stderr: '' }),
    read: (path) => readFileSync(join(cwd, path), 'utf8'),
    /** The address of games/inkey/. */
    async serve() {
      const site = await serveSite(cwd);
      onTestFinished(site.close);
      return site.address;
    },
  };
}

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'latin1')]));
}

describe('inkey build', () => {
  test('refuses what it cannot build, and any output that it did not make', async () => {
    const { cwd, run } = workshop({
      'broken.ts': 'export default {',
      'faulty.bas': '10 BORDER 1\n20 PRINT (\n',
      'either.bas': '10 PRINT "A"\n',
      'other/sum.bas': SOURCES['sum.bas'],
      'mine/index.html': 'mine',
      'mine.zip': 'mine',
    });
    const before = filesIn(cwd);
    const cases = {
      '-o out': 'there is no game to build',
      '--rom broken.ts -o out': 'broken.ts:1',
      'faulty.bas -o out': 'faulty.bas:2',
      'either.bas -o out': 'choose with --machine',
      'absent.bas -o out': 'absent.bas: cannot read it',
      'echo.ts -o out': 'needs --rom',
      'sum.bas other/sum.bas -o out': 'sum.bas has the id "sum" too',
      'sum.bas --title \t -o out': 'give one with --title',
      'sum.bas --url example.org -o out': 'is not the address of a page',
      'sum.bas -o .': 'did not make',
      'sum.bas -o mine': 'did not make',
      'sum.bas -o mine/index.html': 'did not make',
      'sum.bas -o mine.zip': 'did not make',
      'sum.bas -o sum.bas': 'this is a file',
    };
    for (const [line, reason] of Object.entries(cases)) {
      expect(await run(line.split(' ')), line).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
    }
    expect(filesIn(cwd)).toEqual(before);
  });

  test('gives the same bytes anywhere, and clears only its own stale files', async () => {
    const [first, second] = [workshop(), workshop()];
    await first.build('sum.bas', '-o', 'out/site');
    for (const output of ['out/site', 'out/a.zip', 'out/a.html', 'out/a.zip', 'out/a.html']) {
      await first.build('--rom', 'echo.ts', '-o', output);
    }
    for (const output of ['out/site', 'out/a.zip', 'out/a.html']) {
      await second.run(['--rom', 'echo.ts', '-o', output], { TZ: 'Pacific/Auckland' });
    }
    expect(filesIn(join(first.cwd, 'out'))).toEqual(filesIn(join(second.cwd, 'out')));

    const added = ['CNAME', 'assets/cover.png'].map((path) => join(first.cwd, 'out/site', path));
    for (const path of added) writeFileSync(path, 'mine');
    await first.build('sum.bas', '-o', 'out/site');
    expect(added.filter(existsSync)).toEqual(added);
  });

  test('holds only what its games need, with the licences of that', async () => {
    const { build, read } = workshop({
      'words.ts': `import { loadLexicon } from 'inkey/lexicon'; import { two } from 'pair'; await loadLexicon(two);\n${ECHO}`,
      'node_modules/pair/index.js': 'export const two = Number("2");',
      'node_modules/pair/package.json': '{ "name": "pair", "version": "1.0.0", "license": "ISC" }',
      'node_modules/pair/LICENSE': 'Pair is free.',
    });
    await build('--rom', 'echo.ts', '-o', 'echo.html');
    await build('--rom', 'words.ts', '-o', 'words.html');
    await build('sum.bas', '-o', 'sum.html');
    const holders = (pattern) => ['echo', 'words', 'sum'].filter((name) => pattern.test(read(`${name}.html`)));
    expect(holders(/five lost|scrambled.words|gridscrabble|wordblock|xterm|codemirror|Control Panel/i)).toEqual([]);
    expect(holders(/needs machine code/)).toEqual(['sum']);
    expect(holders(/Kevin Atkinson/)).toEqual(['words']);
    expect(holders(/Pair is free/)).toEqual(['words']);
    expect(holders(/idb-keyval.*\ninkey \d/s)).toEqual(['echo', 'words', 'sum']);
    expect(read('words.html').length - read('echo.html').length).toBeGreaterThan(300_000);
  });
});

inBrowser('a published site', () => {
  test('of several games has a shelf of those, under a title that stays text', async () => {
    const { build, read, serve } = workshop();
    await build('--rom', 'echo.ts', 'sum.bas', '--title', TITLE, '--url', 'https://ann.example/', '-o', 'games/inkey');
    expect(JSON.parse(read('games/inkey/manifest.webmanifest'))).toMatchObject({ name: TITLE, short_name: TITLE });
    const game = await (await newProfile({ device: 'phone' })).visit(await serve());
    const { page } = game;
    await expect.poll(() => page.locator('.shelf-item h2').allTextContents()).toEqual(['Echo', 'Sums']);
    expect([await page.title(), await page.locator('h1').textContent()]).toEqual([TITLE, TITLE]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);

    await page.getByRole('link', { name: 'Sums' }).tap();
    await (await game.ready()).type('4\n');
    await game.until('Next is 5');
    await game.action('Run again');
    await expect.poll(game.state).toMatchObject({ status: 'input' });
    expect(await game.link('Replay')).toMatch(/^https:\/\/ann\.example\/#tape1=/);
    await page.getByRole('link', { name: 'all games' }).tap();
    await page.locator('.shelf-items').waitFor();
  });

  test('shares no save or lock with another site, another file or the main player', async () => {
    const { cwd, build } = workshop({ 'twin.ts': `${ECHO.replace("'echo'", "'sild'")}${HARD_TO_INLINE}` });
    // The main player is served from this folder, so these are on its origin.
    const origin = join(SITE.folder, '..', `published-${process.pid}`);
    const outputs = [join(origin, 'a'), join(origin, 'b'), 'a.html', 'b.html'];
    for (const output of outputs) await build('--rom', 'twin.ts', '-o', output);
    const addresses = [
      ...['a', 'b'].map((name) => `../published-${process.pid}/${name}/`),
      ...['a', 'b'].map((name) => pathToFileURL(join(cwd, `${name}.html`)).href),
    ];
    const profile = await newProfile();
    const main = await profile.open('#/sild');
    const games = [];
    for (const [at, address] of addresses.entries()) {
      games.push(await profile.open(address));
      await games[at].press(String(at));
      await games[at].until(`ECHO ${at}`);
    }
    for (const [at, game] of games.entries()) {
      expect(await game.state()).toMatchObject({ typed: String(at) });
      expect(await (await game.reload()).state()).toMatchObject({ typed: String(at) });
    }
    expect(await main.ask('mode')).toBe('own');
    expect(await (await main.reload()).notices()).toBe('');
  });

  test('works offline, even below another site, and offers a later deploy', async () => {
    const { cwd, build, serve } = workshop();
    await build('sum.bas', '-o', 'games/inkey');
    await build('--rom', 'echo.ts', '-o', 'games/inkey/echo');
    const address = await serve();
    const profile = await newProfile({ context: { serviceWorkers: 'allow' } });
    const outer = await profile.open(address);
    await untilStored(outer);
    const game = await profile.open(`${address}echo/`);
    await untilStored(game);
    await game.press('a');

    writeFileSync(join(cwd, 'echo.ts'), ECHO.replace("'ECHO'", "'AGAIN'"));
    await build('--rom', 'echo.ts', '-o', 'games/inkey/echo');
    await game.reload();
    await expect.poll(game.notices).toContain('A new version is ready');
    await Promise.all([game.page.waitForEvent('load'), game.use('Update')]);
    await (await game.ready()).until('AGAIN A');

    await profile.context.setOffline(true);
    await (await game.reload()).until('AGAIN A');
    expect(await (await outer.reload()).state()).toMatchObject({ status: 'input' });
  });

  test.for([
    ['storage of its own', ''],
    ['no storage', 'sandbox="allow-scripts"'],
  ])('plays from its zip in a frame with %s, and its link opens outside', async ([, sandbox]) => {
    const { cwd, build, serve } = workshop();
    await build('--rom', 'echo.ts', '-o', 'echo.zip');
    unzip(join(cwd, 'echo.zip'), join(cwd, 'games/inkey/upload'));
    const address = await serve();
    const html = `<link rel="icon" href="data:,"><iframe src="${address}upload/index.html?v=1" width="960" height="640" scrolling="no" ${sandbox}></iframe>`;
    writeFileSync(join(cwd, 'games/inkey/index.html'), html);
    const browser = await launchChromium({ partitioned: true });
    onTestFinished(() => browser.close());
    const profile = await newProfile({ browser });
    const { page } = await profile.visit(address.replace('127.0.0.1', 'localhost'));
    const frame = page.frames()[1];
    await frame.locator('.screen').first().click();
    await page.keyboard.press('a');
    await expect.poll(() => frame.evaluate('inkeyProbe.state().typed')).toBe('A');
    expect(await frame.locator('.notice').count()).toBe(sandbox ? 1 : 0);
    expect(await frame.evaluate('document.documentElement.scrollHeight')).toBe(640);

    for (const name of ['Tape', 'Share']) await frame.getByRole('button', { name, exact: true }).click();
    const guest = await profile.open(await frame.getByLabel('Link to the replay').inputValue());
    await guest.until('ECHO A');
  });
});
