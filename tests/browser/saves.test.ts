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
    await game.use('Mute');
    const word = await startSolo(game);
    await game.type(word[0]);
    await expect.poll(game.notices).toContain('not keeping saves');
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
    expect([...(await game.deck()).files.keys()]).toEqual(['kept.txt', 'game-in-progress']);
    await game.show('Recordings');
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

  test('an import asks before it displaces a game, and the one that is passed over can be made mine', async () => {
    const there = await play(ID, { day: '2026-12-01' });
    await startSolo(there);
    await answer(there);
    await (await there.follow('#/sild')).ready();
    await toShelf(there);
    const { name, bytes } = await there.download('Export saves');

    const here = await play(ID, { seed: 2, day: '2026-12-02' });
    await startSolo(here);
    await here.use('Pause');
    const { scramble } = await here.state();
    await here.drop(name, bytes.subarray(0, 200));
    await expect.poll(here.notices).toMatch(/not taken.*cut off or damaged/);
    await here.drop(name, bytes);
    const choices = here.dialog.getByRole('radio');
    await expect.poll(() => choices.count()).toBe(2);
    expect(await here.dialog.getByRole('radio', { name: /The one here.*newer/ }).isChecked()).toBe(true);
    await here.dialog.getByRole('radio', { name: /The one in the file.*1 Dec 2026/ }).check();
    await here.use('Import');
    await expect.poll(here.notices).toBe('Imported your game of Scrambled Words. Added 1 game to Recordings.');
    expect(await (await here.ready()).state()).toMatchObject({ wordsPlayed: 1 });
    // Sild was only opened.
    expect(Object.keys(await stored(here.page)).filter((key) => key.startsWith('sild/'))).toEqual([]);

    await here.show('Recordings');
    await here.use('Make it my game');
    await expect.poll(here.notices).toContain('This is now your game');
    expect([await here.mode(), await here.state()]).toMatchObject(['own', { wordsPlayed: 0, scramble }]);
    expect(await (await here.show('Recordings')).getByRole('button', { name: 'Play on' }).count()).toBe(1);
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

  test('Enter in an option restarts the machine, and the option lasts', async () => {
    const game = await play(ID);
    const region = (await game.show('Options')).getByRole('combobox', { name: 'Region' });
    await region.selectOption('pal');
    await region.press('Enter');
    await game.dialog.waitFor({ state: 'detached' });
    await game.page.reload();
    expect((await (await game.ready()).deck()).frameRate).toBe(50.65);
  });
});
