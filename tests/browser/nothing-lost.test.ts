// Saves when things go wrong: storage that fails, a page that closes or is kept for Back, and a browser that may forget.

import { expect, test } from 'vitest';
import { frozen } from '../frozen/samples.ts';
import { type Game, inBrowser, newProfile, play } from './support/index.ts';
import { HOME, ID } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

const CAN_FILL_UP = `{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...both) {
    if (window.isFull) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, both);
  };
}`;

const savedTape = async ({ page }: Game) => (await stored(page))[ID]?.tape;
const transition = ({ page }: Game, type: string) =>
  page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);

/** A game at the question of the player's name, with ADA typed and saved. */
async function begun() {
  const profile = await newProfile();
  await profile.context.addInitScript(CAN_FILL_UP);
  const game = await profile.open(HOME);
  await game.perform('wait 1\npress Enter\nuntil "NAME"\ntype "ada"');
  await expect.poll(async () => (await savedTape(game))?.match(/key-up a/g)).toHaveLength(2);
  return { profile, game };
}

async function typeWhileFull(game: Game, key: string) {
  await game.page.evaluate('window.isFull = true');
  await game.press(key);
  await expect.poll(game.notices).toContain('not keeping saves');
}

inBrowser('nothing is lost', () => {
  test('a save that failed is tried again, and the warning lasts until it is stored', async () => {
    const { game } = await begun();
    await typeWhileFull(game, 'm');
    await game.page.evaluate(`location.hash = ''`);
    await game.page.locator('.gallery').waitFor();
    expect(await game.notices()).toContain('not keeping saves');
    expect(await savedTape(game)).not.toContain('key-up m');
    await game.page.evaluate('window.isFull = false');
    await expect.poll(game.notices).toBe('');
    expect(await savedTape(game)).toContain('key-up m');
  });

  test('what could not be stored outlasts a reload', async () => {
    const { game } = await begun();
    await typeWhileFull(game, 'm');
    await game.page.reload();
    await (await game.ready()).until('ADAM');
    expect(await game.page.evaluate('Object.keys(localStorage)')).toEqual([]);
  });

  test('a late save does not replace a newer one, and becomes a side game', async () => {
    const { profile, game } = await begun();
    await typeWhileFull(game, 'm');
    const other = await profile.visit('');
    const newer = { ...(await stored(other.page))[ID], savedAt: '2999-01-01 00:00:00' };
    await game.page.evaluate(`location.hash = ''`);
    await game.page.locator('.gallery').waitFor();
    await stored(other.page, { [ID]: newer });
    await game.page.evaluate('window.isFull = false');
    await expect.poll(game.notices).toBe('');
    const { [ID]: own, ...others } = await stored(other.page);
    expect(own).toEqual(newer);
    expect(Object.entries(others)).toEqual([
      [expect.stringContaining(`${ID}/side/`), expect.objectContaining({ tape: expect.stringContaining('key-up m') })],
    ]);
  });

  test('a save that could not be read is not overwritten by the game that started in its place', async () => {
    const { profile, game } = await begun();
    await game.page.close({ runBeforeUnload: true });
    const shelf = await profile.visit('');
    await shelf.page.locator('.gallery').waitFor();
    await profile.context.addInitScript(`{
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        if (!window.canRead) throw new DOMException('', 'UnknownError');
        return get.call(this, key);
      };
    }`);
    const blind = await profile.open(HOME);
    await blind.perform('wait 1\npress Enter\nuntil "NAME"\ntype "z"');
    await expect.poll(blind.notices).toContain('not keeping saves');
    await blind.page.evaluate('window.canRead = true');
    await expect.poll(() => savedTape(blind)).toContain('key-up z');
    expect(JSON.stringify(await stored(blind.page))).toContain('key-up d');
  });

  test('the frozen journal opens', async () => {
    const shelf = await (await newProfile()).visit('');
    await shelf.page.evaluate(
      (text) => localStorage.setItem('inkey.journal1.0.0', text),
      Buffer.from(frozen('journal.json')).toString(),
    );
    await shelf.page.evaluate(`location.hash = '${HOME}'`);
    await (await shelf.ready()).until('ADA');
  });

  test('a page that comes back goes on, with whatever another tab has played meanwhile', async () => {
    const { profile, game } = await begun();
    await game.use('Pause');
    await transition(game, 'pagehide');
    await transition(game, 'pageshow');
    await game.press('m');
    await expect.poll(() => savedTape(game)).toContain('key-up m');

    await game.use('Pause');
    await transition(game, 'pagehide');
    const other = await profile.open(HOME);
    await other.press('s');
    await expect.poll(() => savedTape(other)).toContain('key-up s');
    await other.page.close();
    await transition(game, 'pageshow');
    await game.until('ADAMS');
    expect(await game.notices()).toBe('');
  });

  test('persistent storage is asked for only after some play, and a refusal is told once', async () => {
    const { game } = await begun();
    const refuse = 'window.asked = 0, void (navigator.storage.persist = async () => (asked++, false))';
    const pressOn = async () => {
      await game.press(...Array(20).fill('Left'), 'b');
      await expect.poll(() => savedTape(game)).toMatch(/key-up b\n(wait \d+\n|sync \w+\n|# .*\n)*$/);
    };
    await game.page.evaluate(refuse);
    await pressOn();
    await expect.poll(game.notices).toContain('may clear your games');
    expect(await game.page.evaluate('asked')).toBe(1);
    expect(JSON.parse(String((await game.download('Export saves')).bytes)).saves[ID].tape).toContain('key-up Left');
    await game.page.reload();
    await (await game.ready()).page.evaluate(refuse);
    await pressOn();
    expect([await game.page.evaluate('asked'), await game.notices()]).toEqual([0, '']);
  });

  test('on a phone, a refusal of persistent storage waits for the shelf, and is told once', async () => {
    const game = await play(ID, { device: 'phone' });
    await game.perform('wait 1\npress Enter\nuntil "NAME"');
    await game.page.evaluate('void (navigator.storage.persist = async () => !(window.asked = true))');
    await game.type('a'.repeat(21));
    await game.page.waitForFunction(() => window.asked);
    expect(await game.notices()).toBe('');
    await game.follow('#/');
    await expect.poll(game.notices).toContain('may clear your games');
    await game.page.reload();
    await game.page.locator('.shelf-item canvas').first().waitFor();
    await game.page.waitForLoadState('networkidle');
    expect(await game.notices()).toBe('');
  });

  test('Disk deletes a file, and can undo that; a file that would fill the disk is refused', async () => {
    const game = await play('wordbox');
    await game.drop('big.wav', Buffer.alloc(4 * 1024 * 1024 - 2000, 1));
    await expect.poll(game.notices).toContain("kept free for the game's own files");
    for (const name of ['one.bin', 'two.bin']) {
      await game.drop(name, Buffer.from([0, 1]));
      await expect.poll(game.notices).toContain(`${name} is now on the disk`);
    }
    await game.use('Disk');
    const press = (file, name) => game.page.getByRole('group', { name: file }).getByRole('button', { name }).click();
    await press('one.bin', 'Delete');
    await press('one.bin', 'Undo');
    await press('two.bin', 'Delete');
    await game.page.getByText('Deleted.').waitFor();
    await game.page.reload();
    const names = [...(await (await game.ready()).deck()).files.keys()];
    expect(names.filter((name) => name.endsWith('.bin'))).toEqual(['one.bin']);
  });
});
