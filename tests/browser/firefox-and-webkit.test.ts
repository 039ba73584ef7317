// The little that is most likely to differ between browsers. Everything else is tested in Chromium.
// The tests of one browser share its storage, until one fails, and run in order.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { inPackage } from '../../cli/installation.ts';
import { packLink } from '../../emulator/host.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { ECHO } from '../cli/support/games.ts';
import { scratchFolder } from '../cli/support/inkey.ts';
import { succeed } from '../cli/support/project.ts';
import { everyPicture } from '../support/every-picture.ts';
import { replayed } from '../support/toy.ts';
import { BROWSERS, keepTrying, launch } from './webdriver/browsers.ts';

const SITE = inject('site')?.address;
const KEYS = { Enter: '\uE007' };
const NOTICES = `[...document.querySelectorAll('.notice p')].map((notice) => notice.textContent)`;
const ALL_STORED = `new Promise((done) => {
  indexedDB.open('inkey').onsuccess = ({ target }) => {
    target.result.transaction('saves').objectStore('saves').getAll().onsuccess = (all) => done(all.target.result);
    target.result.close();
  };
})`;

let pictures: ReturnType<typeof everyPicture> | undefined;

describe.for(BROWSERS)('$name', (kind) => {
  const it = test.skipIf(!kind.isInstalled());
  let browser: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    if (kind.isInstalled()) browser = await launch(kind);
  });
  afterAll(() => browser?.close());
  // A browser that has stopped answering would fail every later test too, and every retry.
  afterEach(async ({ task }) => {
    if (task.result?.state !== 'fail') return;
    await browser.close();
    browser = await launch(kind);
  });

  const ask = (expression) => browser.send('run', { script: `return ${expression}`, args: [] });
  /** A question that is put while one page gives way to another may fail, and is put again. */
  const until = (expression) => keepTrying(async () => expect(await ask(expression), expression).toBeTruthy());
  const ready = () => until(`!window.isOld && window.inkeyProbe?.busy() === false && !document.body.matches('.busy')`);

  /** Always loads the page afresh. */
  async function open(fragment, site = SITE) {
    await browser.send('go', { url: 'about:blank' });
    await browser.send('go', { url: site + fragment });
    await ready();
  }

  async function press(key) {
    await until(`!inkeyProbe.isStray({ key: '${key}' })`);
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
    await browser.send('act', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  async function clickTheScreen() {
    const { size, whole } = await ask('inkeyProbe.places()');
    await until(`!inkeyProbe.isStray({ at: { x: ${size.width / 2}, y: ${size.height / 2} } })`);
    const [x, y] = [whole.x + whole.width / 2, whole.y + whole.height / 2].map(Math.round);
    const actions = [
      { type: 'pointerMove', x, y },
      ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
    ];
    await browser.send('act', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** The page reloads itself as the key comes up, which is sooner than any driver could. */
  async function pressAndReload(key) {
    await ask(`void (window.isOld = true, addEventListener('keyup', () => setTimeout(() => location.reload()), true))`);
    await press(key);
    await ready();
  }

  /** The screen may change just as a press arrives, and the page then drops it. */
  async function untilOnTape(line, act) {
    while (!(await ask('inkeyProbe.tape()')).includes(line)) await act();
  }

  it('keeps a key that is followed at once by a reload, and goes on after Back', async () => {
    await open('#/scrambled-words');
    await untilOnTape('key-down Enter', () => press('Enter'));
    await until(`inkeyProbe.state().screen === 'names'`);
    const typed = (name) => until(`document.querySelector('.text-layer').textContent.includes('${name}')`);
    for (const letter of 'zqxjkv') await pressAndReload(letter);
    await typed('ZQXJKV');

    await ask('void (window.wasKept = true)');
    await browser.send('go', { url: `${SITE}icon.svg` });
    await browser.send('back');
    await ready();
    // WebKit keeps the page for Back, which is the case that matters. Firefox may load it again instead.
    if (kind.name === 'WebKit') expect(await ask('window.wasKept')).toBe(true);
    await press('w');
    await typed('ZQXJKVW');
    await until(`${ALL_STORED}.then((records) => JSON.stringify(records).includes('key-up w'))`);
    expect(await ask(NOTICES)).toEqual([]);
  });

  it.for(CATALOGUE)('$id takes input, keeps it over a reload, and opens a link to it', async ({ id, machine }) => {
    await open(`#/${id}`);
    if (machine !== 'zx81') await untilOnTape('button-down', clickTheScreen);
    await untilOnTape('key-up 7', () => press('7'));
    const tape = await ask('inkeyProbe.tape()');
    await ask('void (window.isOld = true, setTimeout(() => location.reload()))');
    await ready();
    // A game that was at rest starts a new tape, and the old one is then in a piece.
    const played = tape.slice(0, tape.indexOf('key-up 7') + 'key-up 7'.length);
    expect((await ask(ALL_STORED)).some((record) => (record.tape ?? record.text)?.startsWith(played))).toBe(true);
    expect(await ask(NOTICES)).toEqual([]);

    const inNode = await replayed(tape, CATALOGUE);
    await open(`#${packLink(tape)}`);
    expect(await ask('inkeyProbe.mode()')).toBe('watching');
    await ask(`document.querySelector('[aria-label="To the end"]').click()`);
    await until(`inkeyProbe.frame() === ${inNode.frame}`);
    expect(await ask('inkeyProbe.state()')).toEqual(JSON.parse(JSON.stringify(inNode.state())));
  });

  it('plays a published page from the disk, keeps it over a reload, and opens its link', async () => {
    const cwd = scratchFolder({ 'echo.ts': ECHO });
    await succeed(`node "${inPackage('dist/cli/inkey.cjs')}" build --rom echo.ts -o "my echo.html"`, { cwd });
    const page = pathToFileURL(join(cwd, 'my echo.html')).href;
    await open('', page);
    await pressAndReload('q');
    await until(`inkeyProbe.state().typed === 'Q'`);
    expect(await ask(NOTICES)).toEqual([]);
    await ask(`[...document.querySelectorAll('button')].find((button) => button.textContent === 'Share').click()`);
    await until(`document.querySelector('.replay .address')`);
    const link = await ask(`document.querySelector('.replay .address').value`);
    expect(link).toContain(`${page}#tape1=`);
    await open('', link);
    await until(`inkeyProbe.mode() === 'watching' && inkeyProbe.state().typed === 'Q'`);
  });

  it('draws every tape as Node does', async () => {
    pictures ??= everyPicture();
    const { code, call, expected } = await pictures;
    await browser.send('go', { url: 'about:blank' });
    expect(await browser.send('run', { script: `${code}; return ${call}`, args: [] })).toEqual(expected);
  });
});
