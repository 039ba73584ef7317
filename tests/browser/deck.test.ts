import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { player } from '../endurance/players/scrambled-words.ts';
import { canvasPixels } from './support/canvas.ts';
import { DEVICES, inBrowser, newProfile, play, SITE } from './support/index.ts';
import { answer, ID, nextWord, startSolo } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

inBrowser.each(DEVICES)('the deck, on the %s', (device) => {
  test('a rewind played on is another game, which survives a reload and loses no later score', async () => {
    const game = await play(ID, { device });
    await startSolo(game);
    await game.speed(8);
    const { files } = await game.playOut(player);
    expect([...files.keys()]).toContain('best-score');
    const { scores } = await game.state();

    const timeline = await game.control('Timeline', 'slider');
    await timeline.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await timeline.boundingBox();
    await game.hands.down({ x: x + width - 10, y: y + height / 2 }, 'left');
    for (const part of [0.8, 0.3, 0.5]) await game.hands.move({ x: x + width * part, y: y + height / 2 });
    await game.hands.up('left');
    await expect.poll(game.ribbon).toBe('Rewound. Your game is safe.');
    await game.ready();
    expect(await game.frame()).toBe(Number(await timeline.inputValue()));
    expect((await game.state()).wordsPlayed).toBeLessThan(10);
    const own = (await stored(game.page))[ID];

    await game.use('Play from here');
    await expect.poll(game.ribbon).toBe('Another game. Your game is safe.');
    await game.press('x');
    await game.page.waitForURL(/\/side\//);
    await game.use('Pause');
    expect((await stored(game.page))[ID]).toEqual(own);
    await game.use('Back to my game');
    await expect.poll(game.state).toMatchObject({ scores, wordsPlayed: 10 });
    expect((await game.deck()).files).toEqual(files);
    await expect.poll(game.ribbon).toBe('');

    await game.show('Recordings');
    await game.use('Play on');
    await game.page.waitForURL(/\/side\//);
    await game.page.reload();
    expect(await (await game.ready()).mode()).toBe('side');
    expect((await game.state()).wordsPlayed).toBeLessThan(10);
  });
});

inBrowser('the deck', () => {
  test('pauses, steps either way, jumps to a mark, and the end of a rewind is the game again', async () => {
    const game = await play(ID);
    await startSolo(game);
    await game.use('Pause');
    const marked = await game.frame();
    await game.use('Mark a chapter');
    await game.use('On a frame');
    await game.use('On a frame');
    expect(await game.frame()).toBe(marked + 2);
    await game.use('Back a frame');
    await expect.poll(game.frame).toBe(marked + 1);
    await game.use('To the start');
    await game.until('PRESS A KEY');
    await game.press('x');
    expect(await game.notices()).toContain('This is a replay');

    const chapters = await game.control('Go to a chapter', 'combobox');
    expect((await chapters.locator('option').allTextContents()).join()).toContain('mark 1');
    await chapters.selectOption(String(marked));
    await expect.poll(game.frame).toBe(marked);
    await game.use('To the end');
    await expect.poll(game.mode).toBe('own');
    await answer(game);
  });

  test('a saved tape is watched to its end in another profile, from the shelf', async () => {
    const game = await play(ID);
    await startSolo(game);
    await answer(game);
    await game.use('Pause');
    const { name, bytes } = await game.download('Save tape');

    const guest = await (await newProfile({ seed: 9 })).visit('#/');
    await guest.page.locator('.gallery').waitFor();
    await guest.drop('renamed.txt', Buffer.from(`\uFEFF${bytes.toString().replaceAll('\n', '\r\n')}`, 'utf16le'));
    await guest.ready();
    await guest.openFile(name, bytes);
    await expect.poll(guest.ribbon).toBe(`Replay. From ${name}.`);
    await guest.speed(8);
    await expect.poll(guest.frame).toBe(await game.frame());
    expect((await canvasPixels(guest)).equals(await canvasPixels(game))).toBe(true);
    expect(await stored(guest.page)).not.toHaveProperty(ID);
  });

  test('a bad tape gets one message, and the game goes on', async () => {
    const game = await play(ID);
    const word = await startSolo(game);
    await game.use('Pause');
    const bad: [string | Buffer, RegExp][] = [
      [`inkey-tape 1\nrom ${ID}\npres Enter\n`, /bad\.tape:3: .*"press"/],
      ['', /bad\.tape: the tape is empty/],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3, 255]), /binary file/],
      [Buffer.alloc(16 * 1024 * 1024 + 1, '#'), /at most 16 MB/],
      [`inkey-tape 3\nrom ${ID}\n`, /needs a newer Inkey/],
    ];
    for (const [content, message] of bad) {
      await game.openFile('bad.tape', content);
      await expect.poll(() => game.dialog.getByRole('status').innerText()).toMatch(message);
    }
    await game.use('Close');
    expect(await game.mode()).toBe('own');
    await game.type(word);
    await expect.poll(game.state).toMatchObject({ wordsPlayed: 1 });
  });

  test('a tape that falls out of sync is watched as far as it goes', async () => {
    const game = await play(ID);
    await game.drop('off.tape', `inkey-tape 1\nrom ${ID}\nwait 20\nexpect "NOWHERE"\n`);
    await game.page.getByRole('alert').getByText('off.tape:4').waitFor();
    await game.use('Back to my game');
    await startSolo(game);
  });

  test('saves the screen as a PNG, and the last moments as a GIF', async () => {
    const game = await play(ID);
    await startSolo(game);
    await nextWord(game);
    await game.use('Picture');
    await (await game.control('Size', 'combobox')).selectOption('1');
    // A browser that resists fingerprinting gives noise for this.
    await game.page.evaluate(() => Object.assign(HTMLCanvasElement.prototype, { toBlob: null }));
    const png = PNG.sync.read((await game.download('Save PNG')).bytes);
    expect(png.data.equals(await canvasPixels(game))).toBe(true);
    const gif = await game.download('Save GIF');
    const pictures = await game.page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: 'image/gif' });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        return decoder.tracks.selectedTrack.frameCount;
      },
      [...gif.bytes],
    );
    expect(pictures).toBeGreaterThan(1);
  });

  test('a game that throws stops with a message, offers its tape, and keeps its disk', async () => {
    const { context, open } = await newProfile();
    const rom = `export default { id: 'torn', title: 'Torn', machine: 'zx81', revision: 1, load: async () => (zx) => ({
      *run() {
        zx.printAt(0, 0, zx.disk.has('notes') ? 'NOTES KEPT' : 'NO NOTES');
        for (;;) {
          if ((yield* zx.nextKey()) === 'X') throw new Error('<b>it tore</b>');
          zx.disk.write('notes', 'some');
        }
      },
      state: () => ({}), syncFields: [] }) };`;
    await context.route('**/torn.js', (route) => route.fulfill({ contentType: 'text/javascript', body: rom }));
    await context.route(SITE.address, async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace('</head>', '<meta name="inkey-rom" content="./torn.js"></head>');
      await route.fulfill({ contentType: 'text/html', body });
    });
    const game = await open('#/torn');
    await game.until('NO NOTES');
    await game.press('s', 'x');
    await game.page.getByText(/Torn stopped with a fault at frame \d+: <b>it tore<\/b>/).waitFor();
    expect((await game.download('Save the tape')).bytes.toString()).toMatch(/rom torn\n.*key-down x\n/s);
    await game.use('Restart from the disk');
    await game.until('NOTES KEPT');
    await game.press('x');
    await game.page.getByText('The game has stopped').waitFor();
    await game.page.reload();
    await game.until('NOTES KEPT');
  });
});
