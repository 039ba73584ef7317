// BASIC programs in the player: opening them, keeping them, and sending them on.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packLink } from '../../emulator/deck/link.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { frozen } from '../frozen/samples.ts';
import { seriousFaults } from './support/axe.ts';
import { inBrowser, newProfile, play, SITE } from './support/index.ts';
import { ECHO, listingIn, opened, ownPrograms } from './support/programs.ts';
import { stored } from './support/storage.ts';

inBrowser('a BASIC program', () => {
  test('has a place on the shelf, a save and an address, and survives all that can be done to it', async () => {
    const profile = await newProfile();
    const game = await profile.visit('');
    const { page } = game;
    await page.getByRole('link', { name: /^Flood/ }).waitFor();
    await game.drop('echo.bas', ECHO);
    await page.getByRole('dialog', { name: 'Which machine?' }).waitFor();
    await game.use('ZX81');
    await opened(game, 'echo');
    await game.type('ada\n');
    await game.until('HI ADA');
    const address = game.address();
    expect(address).toMatch(/^#\/zx81-basic\/program\/echo-\w{8}$/);

    // An edited file of the same name, and then the first one as another editor would save it.
    await game.drop('echo.bas', ECHO.replace('HI', 'OI'));
    await opened(game, 'echo 2');
    await page.goBack();
    await game.until('HI ADA');
    await game.follow('#/');
    await game.drop('copy.txt', Buffer.from(`\uFEFF${ECHO.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await expect.poll(game.notices).toContain('You have this program already');
    await (await game.reload()).until('HI ADA');
    expect(game.address()).toBe(address);

    const second = await profile.open(address);
    await page.getByText('is now open in another tab').waitFor();
    await second.use('Run again');
    await expect.poll(second.text).not.toContain('HI ADA');
    await second.follow('#/');
    await expect.poll(() => ownPrograms(second)).toEqual(expect.arrayContaining(['echo', 'echo 2']));
    expect(await seriousFaults(second.page)).toEqual([]);
    await second.use('Delete echo');
    await second.use('Undo');
    await second.use('Delete echo 2');
    await second.page.getByText('You have a day to undo that').waitFor();
    const backup = await second.download('Export saves');

    const elsewhere = await (await newProfile()).visit('');
    await elsewhere.page.locator('.rack').first().waitFor();
    await elsewhere.drop(backup.name, backup.bytes);
    await expect.poll(() => ownPrograms(elsewhere)).toEqual(['echo']);
    await elsewhere.show('Recordings');
    await elsewhere.use('Watch');
    await elsewhere.until('HI ADA');
    expect(elsewhere.address()).toContain(`${address}/recording/`);
  });

  test('is told from other files, which go onto the disk or get one message', async () => {
    const game = await play('wordblock');
    await game.drop('rules.txt', '1 Go to the shop\n2 Let the cat out\n');
    await expect.poll(game.notices).toBe('rules.txt is now on the disk.');
    await game.drop('download', frozen('spectrum-basic.tap'));
    await opened(game, 'download');
    await game.drop('cut.p', frozen('zx81-basic.p').slice(0, 200));
    await expect.poll(game.notices).toMatch(/^The file was not taken\. cut\.p: this \.P file is cut off[^\n]*$/);

    await game.show('Open');
    await game.dialog.getByRole('textbox').fill('10 REM Greeting\n20 PRINT "PASTED"');
    await game.use('Run the listing');
    await game.until('PASTED 0 OK, 20:1');
    await opened(game, 'Greeting');

    await game.follow('#/zx81-basic');
    await game.show('Disk');
    const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.use('Put a file on the disk…')]);
    await chooser.setFiles({ name: 'game.p', mimeType: '', buffer: Buffer.from(frozen('zx81-basic.p')) });
    await game.dialog.waitFor({ state: 'detached' });
    await game.type('load ""\n');
    await game.use('Listing');
    await game.use('Open it');
    await expect.poll(() => listingIn(game)).toContain('INPUT');
  });

  test('goes by link, with or without its play, and the link always means the same', async () => {
    const game = await play('zx81-basic');
    await game.drop('echo.bas', ECHO);
    await opened(game, 'echo');
    await game.type('ada\n');
    await game.until('HI ADA');
    await game.show('Share');
    expect((await game.download('Download .bas')).bytes.toString()).toBe(ECHO);
    const file = await game.download('Download .p');
    const link = await game.link('The program');
    await game.show('Share');
    await game.use('Share a replay…');
    const replay = await game.link('Replay');

    const friend = await (await newProfile()).open(link);
    await friend.type('bob\n');
    await friend.until('HI BOB');
    await friend.use('Listing');
    await friend.page.getByRole('textbox', { name: 'Listing' }).fill('10 PRINT "MINE"');
    await friend.use('Run');
    await friend.until('MINE');
    await friend.follow(link);
    await opened(friend, 'echo 2');
    await friend.follow(replay);
    await friend.until('HI ADA');
    await friend.use('Listing');
    await expect.poll(() => listingIn(friend)).toBe(ECHO);
    await friend.drop(file.name, file.bytes);
    await opened(friend, 'echo');
    await friend.type('eve\n');
    await friend.until('HI EVE');
    await friend.follow('#/');
    await expect.poll(async () => (await ownPrograms(friend)).sort()).toEqual(['echo', 'echo', 'echo 2']);
  });

  test('that loops for 24 hours can be opened, and left', async () => {
    const tape = 'inkey-tape 1\nrom spectrum-basic\noption open "a.bas"\nfile "a.bas" "10 GOTO 10"\nwait 24h\n';
    const game = await (await newProfile()).visit(`#${packLink(tape)}`);
    const bar = game.page.getByRole('progressbar', { name: 'Opening' });
    await expect.poll(() => bar.evaluate(({ position }) => position)).toBeGreaterThan(0);
    await game.follow('#/');
    await game.page.locator('.gallery').waitFor();
    expect([await bar.count(), await game.notices()]).toEqual([0, '']);

    await game.page.evaluate((fragment) => (location.hash = fragment), packLink(tape));
    await game.page.locator('.counter').getByText('/ 24:00:00').waitFor({ timeout: 150_000 });
    await game.use('Back to my game');
    await expect.poll(game.mode).toBe('own');
    const save = async () => (await stored(game.page))[game.address().slice(2)];
    await game.press('x');
    await expect.poll(async () => (await save())?.tape).toContain('key-up x');
    const first = await save();
    await game.wait(250);
    expect(await save()).toEqual(first);
    await game.press('Escape');
    await game.until('BREAK into program');
  });
});

inBrowser('the five games', () => {
  /** Words from the reading of listings, and from the running of them. */
  const INTERPRETER = ['a line starts with its number', 'needs machine code'];

  test('load nothing of BASIC, and one offers its lost listing', async () => {
    const profile = await newProfile();
    const fetched = new Set<string>();
    profile.context.on('request', (request) => fetched.add(request.url().slice(SITE.address.length)));
    const holding = (words) =>
      [...fetched].filter(
        (file) => file.endsWith('.js') && readFileSync(join(SITE.folder, file), 'utf8').includes(words),
      );
    const found = () => [...INTERPRETER, 'cm-content'].filter((words) => holding(words)[0]);
    const game = await profile.open('#/sild');
    for (const { id } of CATALOGUE.toReversed()) await (await game.follow(`#/${id}`)).ready();
    expect(found()).toEqual([]);

    await (await game.show('The lost listing, reconstructed')).getByText('This is a reconstruction').waitFor();
    const { name, bytes } = await game.download('Download .p');
    await game.dialog.getByRole('link', { name: 'Run it' }).click();
    await game.until('SCRAMBLED WORDS');
    await expect.poll(found).toEqual(INTERPRETER);
    await game.use('Listing');
    await expect.poll(() => listingIn(game)).toContain('A RECONSTRUCTION');
    expect(found()).toContain('cm-content');
    await game.drop(name, bytes);
    await opened(game, 'scrambled-words');
    await game.until('TAKE TURNS');
  });
});
