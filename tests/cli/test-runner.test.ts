// `inkey test`: pictures that match, differ, are missing or are left over, and the report.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { tape } from './support/games.ts';
import { inkey, scratchFolder } from './support/inkey.ts';

const TWO_SHOTS = tape('shot "title"\npress Enter\nshot "names"');

function project(files = { 'tests/a.tape': TWO_SHOTS }) {
  const cwd = scratchFolder(files);
  return {
    run: (...words) => inkey(['test', ...words], { cwd }),
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name)),
    listing: () => readdirSync(join(cwd, 'tests')).sort(),
  };
}

test('a missing picture fails until --update writes it', async () => {
  const { run, listing, path } = project();
  expect(await run()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Tapes: 1 failed\nPictures: 2 missing'),
  });
  expect(listing()).toEqual(['a.names.actual.png', 'a.tape', 'a.title.actual.png']);
  expect(await run('--update')).toMatchObject({ code: 0, stdout: expect.stringContaining('Pictures: 2 written') });
  expect(await run()).toEqual({
    code: 0,
    stdout: 'ok   tests/a.tape\n\nTapes: 1 passed\nPictures: 2 matched\n',
    stderr: '',
  });
  expect(listing()).toEqual(['a.names.png', 'a.tape', 'a.title.png']);
  expect(existsSync(path('inkey-report/index.html'))).toBe(false);
});

test('one step of one pixel fails, with a diff and a report that has all three pictures', async () => {
  const { run, read, path } = project();
  await run('--update');
  const png = PNG.sync.read(read('tests/a.title.png'));
  // The same pixels in another encoding are the same picture.
  writeFileSync(path('tests/a.title.png'), PNG.sync.write(png));
  expect((await run()).code).toBe(0);

  const at = (2 * png.width + 5) * 4;
  png.data[at + 2] ^= 1;
  writeFileSync(path('tests/a.title.png'), PNG.sync.write(png));
  const { code, stdout, stderr } = await run();
  expect(code).toBe(1);
  expect(stdout).toContain('Pictures: 1 matched, 1 changed');
  expect(stderr).toContain('tests/a.title.png: 1 pixel differs, at 5,2');
  expect([...PNG.sync.read(read('tests/a.title.diff.png')).data.subarray(at, at + 3)]).toEqual([255, 0, 0]);
  const shown = String(read('inkey-report/index.html')).match(/(?<=base64,)[^"]+/g);
  expect(shown).toEqual(['', '.actual', '.diff'].map((kind) => read(`tests/a.title${kind}.png`).toString('base64')));
});

test('a picture that is damaged, or of another size, is a failure that says so', async () => {
  const small = PNG.sync.write(new PNG({ width: 3, height: 2 }));
  const { run } = project({ 'tests/a.tape': TWO_SHOTS, 'tests/a.title.png': 'junk', 'tests/a.names.png': small });
  const { code, stderr } = await run();
  expect(code).toBe(1);
  expect(stderr).toContain('a.title.png: the picture is not a readable PNG');
  expect(stderr).toContain('a.names.png: the picture is 3x2, and the screen is 256x192');
});

test('obsolete pictures are reported, and --update removes only those of the tape that it ran', async () => {
  const others = {
    'tests/a.b.tape': tape('shot "c"'),
    'tests/a.b.c.png': '',
    'tests/gone.x.png': '',
    'tests/logo.png': '',
  };
  const { run, listing } = project({ 'tests/a.tape': tape(''), 'tests/a.old.png': '', ...others });
  expect(await run('tests/a.tape')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('obsolete tests/a.old.png'),
  });
  const { stdout } = await run('--update');
  expect(stdout).toContain('obsolete tests/gone.x.png');
  expect(stdout).toContain('Pictures: 1 written, 1 removed, 1 obsolete');
  expect(listing()).toEqual(['a.b.c.png', 'a.b.tape', 'a.tape', 'gone.x.png', 'logo.png']);
});

test('a tape that fails changes no picture, even with --update, and its text stays text in the report', async () => {
  const failing = tape('shot "title"\nexpect "<script>"\nshot "later"');
  const { run, read } = project({ 'tests/a.tape': failing, 'tests/a.title.png': 'old', 'tests/a.later.png': 'old' });
  expect((await run('--update', '--report', 'out')).code).toBe(1);
  expect([read('tests/a.title.png'), read('tests/a.later.png')].map(String)).toEqual(['old', 'old']);
  expect(String(read('out/index.html'))).toMatch(
    /tests\/a\.tape:4: expected &#34;&#60;script.*The screen at that line/s,
  );
});

test('folders are searched, and an unreadable tape gives 2 without stopping the rest', async () => {
  const skipped = { 'node_modules/x.tape': 'junk', '.cache/x.tape': 'junk' };
  const { code, stdout } = await project({ 'a.tape': 'junk', 'deep/er/b.TAPE': tape(''), ...skipped }).run();
  expect({ code, stdout }).toEqual({
    code: 2,
    stdout: 'FAIL a.tape\nok   deep/er/b.TAPE\n\nTapes: 1 passed, 1 failed\nPictures: none\n',
  });
});

test('finding no tape is an error', async () => {
  expect(await project({}).run()).toMatchObject({ code: 2, stderr: expect.stringContaining('no *.tape files') });
});

test('a report never replaces a page that is not one', async () => {
  const cwd = scratchFolder({ 'site/index.html': 'mine', 'a.tape': tape('expect "nothing"') });
  const { stderr } = await inkey(['test', 'a.tape', '--report', 'site'], { cwd });
  expect(stderr).toContain('Report: site/index 2.html');
  expect(readFileSync(join(cwd, 'site/index.html'), 'utf8')).toBe('mine');
});

test.skipIf(process.platform === 'win32')("a line end in a tape's name starts no line of the output", async () => {
  const { stdout, stderr } = await project({ 'tests/a\nok   b.tape': tape('shot "c"\nexpect "nowhere"') }).run();
  expect(stdout).toContain('FAIL tests/a\\nok   b.tape\n');
  expect(stdout + stderr).not.toMatch(/^\s*ok/m);
});

test('a shot can be named in a script that writes its vowels as marks', async () => {
  const { run, listing } = project({ 'tests/a.tape': tape('shot "पहला शब्द"\nshot "ที่นี่"') });
  expect((await run('--update')).code).toBe(0);
  expect(listing()).toEqual(['a.tape', 'a.पहला शब्द.png', 'a.ที่นี่.png']);
});
