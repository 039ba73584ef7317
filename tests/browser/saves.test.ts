import { expect, test } from 'vitest';
import { DEVICES, type Game, inBrowser, newProfile, play } from './support/index.ts';
import { answer, HOME, ID, startSolo } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

async function toShelf({ page }: Game) {
  await page.getByRole('link', { name: 'Inkey: all games' }).click();
  await page.locator('.gallery').waitFor();
}

inBrowser.each(DEVICES)('saving, on the %s', (device) => {
  test('a reload or a closed tab in mid-word loses nothing, not even the last key', async () => {
    const profile = await newProfile({ device });
    const game = await profile.open(HOME);
    const word = await startSolo(game);
    await game.type(word.slice(0, 2));
    await game.page.reload();
    await game.ready();
    await expect.poll(game.state).toMatchObject({ typed: word.slice(0, 2) });

    await game.type(word.slice(2, 4));
    await game.page.close({ runBeforeUnload: true });
    const later = await profile.open(HOME);
    await expect.poll(later.state).toMatchObject({ typed: word.slice(0, 4) });
    await later.type(word.slice(4));
    await expect.poll(later.state).toMatchObject({ wordsPlayed: 1 });
    expect((await later.deck()).ended).toBe(true);
  });

  test('a second tab takes the game over, the first is told, and can take it back', async () => {
    const profile = await newProfile({ device });
    const first = await profile.open(HOME);
    const word = await startSolo(first);
    await first.type(word[0]);
    const second = await profile.open(HOME);
    await first.page.getByText('now open in another tab').waitFor();
    await second.type(word[1]);
    await first.page.keyboard.press('x');
    await first.use('Play here instead');
    await second.page.getByText('now open in another tab').waitFor();
    await expect.poll((await first.ready()).state).toMatchObject({ typed: word.slice(0, 2) });
  });

  test.each([
    [
      'blocked',
      `for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })`,
    ],
    ['full', `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`],
  ])('with %s storage play goes on from memory, with a warning and an export', async (_, script) => {
    const profile = await newProfile({ device });
    await profile.context.addInitScript(script);
    const game = await profile.open(HOME);
    await expect.poll(game.notices).toContain('not keeping saves');
    await game.use('Mute');
    const word = await startSolo(game);
    await game.type(word[0]);
    await expect.poll(game.state).toMatchObject({ typed: word[0] });
    await toShelf(game);
    const { saves } = JSON.parse((await game.download('Export saves')).bytes.toString());
    expect(saves[ID].tape).toContain('key-down');
    await game.page.goBack();
    expect(await (await game.ready()).state()).toMatchObject({ typed: word[0] });
  });

  test('a corrupt autosave is set aside, and the game starts from its disk and says so', async () => {
    const game = await play(ID, { device });
    await game.drop('kept.txt', 'still here');
    await startSolo(game);
    await toShelf(game);
    const save = (await stored(game.page))[ID];
    const corrupt = { ...save, tape: save.tape.replace('key-down Enter', 'key-down Entre') };
    await stored(game.page, { [ID]: corrupt });
    await game.page.goBack();
    await game.ready();
    expect(await game.notices()).toMatch(/set aside.*starts from its disk/);
    expect(await game.state()).toMatchObject({ screen: 'title' });
    expect([...(await game.deck()).files.keys()]).toEqual(['kept.txt']);
    await game.use('Side tapes');
    expect(JSON.parse((await game.download('Download')).bytes.toString()).saves[ID]).toEqual(corrupt);
  });
});

inBrowser('saving', () => {
  test('a press is saved, and so is time that passes, while the tab stays open', async () => {
    const game = await play(ID);
    await startSolo(game);
    const savedTape = async () => (await stored(game.page))[ID]?.tape;
    await game.press('q');
    await expect.poll(savedTape).toContain('key-up q');
    const afterPress = await savedTape();
    await expect.poll(savedTape).not.toBe(afterPress);
  });

  test('a tab that cannot answer loses the lock, and writes no more', async () => {
    const profile = await newProfile();
    await profile.context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
    const first = await profile.open(HOME);
    await startSolo(first);
    await profile.open(HOME);
    await first.page.getByText('now open in another tab').waitFor();
  });

  test('an export moves to another profile, whose own game is kept as a side tape', async () => {
    const there = await play(ID);
    await startSolo(there);
    await answer(there);
    await toShelf(there);
    const { name, bytes } = await there.download('Export saves');

    const here = await play(ID, { seed: 2 });
    await here.perform('press Enter\nuntil "NAME"\ntype "zed"');
    await here.drop(name, bytes.subarray(0, 200));
    await expect.poll(here.notices).toMatch(/Nothing was imported.*cut off or damaged/);
    await here.drop(name, bytes);
    await expect.poll(here.notices).toBe('Imported 1 save. What was here before is kept, as 1 side tape.');
    expect(await (await here.ready()).state()).toMatchObject({ wordsPlayed: 1 });
    await here.use('Side tapes');
    await here.use('Resume');
    await here.until('ZED');
    expect(await here.mode()).toBe('side');

    await here.use('Back to my game');
    await here.use('Side tapes');
    await here.use('Delete');
    await here.use('Delete for good?');
    await here.page.getByText('There are none yet').waitFor();
    expect(Object.keys(await stored(here.page))).toEqual([ID]);
  });

  test('a file goes onto the disk by a drop, and comes off by a download; one too big is refused', async () => {
    const game = await play(ID);
    const bytes = Buffer.from([0, 255, 13, 10, 26]);
    await game.drop('odd.bin', bytes);
    await expect.poll(game.notices).toBe('odd.bin is now on the disk.');
    await game.drop('huge.bin', Buffer.alloc(4 * 1024 * 1024 + 1));
    await expect.poll(game.notices).toContain('huge.bin: too big: the disk holds at most 4 MB');
    await game.page.reload();
    await (await game.ready()).use('Disk');
    expect(await game.download('Download')).toEqual({ name: 'odd.bin', bytes });
  });

  test('an option restarts the machine, lasts, and keeps the game in progress as a side tape', async () => {
    const game = await play(ID);
    await startSolo(game);
    await game.use('Options');
    await game.page.getByRole('combobox', { name: 'Region' }).selectOption('pal');
    await game.use('Restart');
    await expect.poll(game.notices).toContain('kept as a side tape');
    await game.page.reload();
    expect((await (await game.ready()).deck()).frameRate).toBe(50.65);
  });
});
