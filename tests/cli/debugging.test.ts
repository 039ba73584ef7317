// Links in place of tapes, what a failing tape gives, and the flags of `inkey test` for CI and for long runs.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { drive, toPng } from '../../api/headless.ts';
import { loadTape } from '../../cli/load-tape.ts';
import { runTape } from '../../cli/testing/run-tape.ts';
import { packLink } from '../../emulator/host.ts';
import { notebook, toyRom } from '../support/toy.ts';
import { ECHO, tape } from './support/games.ts';
import { inkey, scratchFolder, startInkey } from './support/inkey.ts';

const TYPING = 'press Enter\ntype "Ada"';

describe('a link', () => {
  test('is printed for a tape, and is taken back by the commands', async () => {
    const cwd = scratchFolder({ 'a.tape': tape(TYPING) });
    const link = (await inkey(['link', 'a.tape', '--url', 'https://example.org/x/#/sild'], { cwd })).stdout.trim();
    expect(link).toMatch(/^https:\/\/example\.org\/x\/#tape1=[\w-]+$/);
    const { stdout } = await inkey(['replay', link, '--at', '5', '--json'], { cwd });
    const game = (await drive('scrambled-words')).play('press Enter\nkey-down A\nwait 1');
    expect(JSON.parse(stdout)).toEqual({
      rom: 'scrambled-words',
      frames: 5,
      screen: game.lines(),
      state: game.state(),
    });
  });

  test('is read from a file among other words, under the flags, and is named if it is damaged', async () => {
    const link = `https://example.org/#${packLink(tape('seed 1\npress a', 'toy'))}`;
    const cwd = scratchFolder({
      'mail.txt': `Look:\r\n<${link}>\r\n`,
      'cut.tape': link.slice(0, -5),
      'a.tape': tape(`# ${link}`, 'toy'),
    });
    const setup = { roms: [notebook], launch: { seed: 7 } };
    for (const word of [link, join(cwd, 'mail.txt')])
      expect(await loadTape(word, setup)).toMatchObject({ header: { seed: 7 }, headerOnly: false });
    expect((await loadTape(join(cwd, 'a.tape'), setup)).headerOnly).toBe(true);
    await expect(loadTape(join(cwd, 'cut.tape'), setup)).rejects.toThrow('cut.tape: The link is cut off');
    expect(await runTape(link, setup, { timeout: 0 })).toMatchObject({ tape: 'link', error: undefined });
  });

  test('or a tape is where a driver can start', async () => {
    const text = (await drive(notebook)).type('ab').tape();
    for (const source of [text, Buffer.from(text, 'utf16le'), `#${packLink(text)}`]) {
      const game = (await drive(notebook, { tape: source })).type('c');
      expect((await drive(notebook, { tape: game.tape() })).state().log).toEqual(['A', 'B', 'C']);
    }
    await expect(drive('sild', { tape: text })).rejects.toThrow('the tape is for "toy", not "sild"');
    await expect(drive(notebook, { tape: 'a.tape' })).rejects.toThrow('not its path');
    await expect(drive(notebook, { tape: tape('expect "Z"', 'toy') })).rejects.toThrow('tape:3: expected "Z"');
  });
});

test('a tape that fails gives its JSON, GIF and PNG up to there, and a tool that fails writes nothing', async () => {
  const failing = tape(`${TYPING}\nexpect "NO"\ntype "more"`);
  const cwd = scratchFolder({ 'a.tape': failing, 'sound.tape': tape(TYPING) });
  const [replay, ...others] = await Promise.all(
    [
      'replay a.tape --json --gif a.gif',
      'shot a.tape -o a.png',
      'tape resync a.tape -o a.tape',
      'replay sound.tape --gif sound.gif',
    ].map((line) => inkey(line.split(' '), { cwd })),
  );
  const [game, read] = [(await drive('scrambled-words')).play(TYPING), (name) => readFileSync(join(cwd, name))];
  expect([replay, ...others].map(({ code }) => code)).toEqual([1, 1, 1, 0]);
  expect(JSON.parse(replay.stdout)).toMatchObject({ frames: game.frame, screen: game.lines(), error: { line: 5 } });
  expect(read('a.gif')).toEqual(read('sound.gif'));
  expect(read('a.png')).toEqual(toPng(game.picture()));
  expect(String(read('a.tape'))).toBe(failing);
});

describe('inkey test', () => {
  const run = (rom, options) =>
    runTape(
      join(scratchFolder({ 'a.tape': tape('wait 5\npress a\nshot "b"', 'toy') }), 'a.tape'),
      { roms: [rom], launch: {} },
      options,
    );

  test('stops a game that never yields, and names it', async () => {
    const stuck = toyRom(function* (zx) {
      yield* zx.nextKey();
      for (;;);
    });
    const { error } = await run(stuck, { timeout: 0.3 });
    expect(error.message).toMatch(/a\.tape.*: Toy took more than 0\.3 s.*yield/);
  });

  let runs = 0;
  test.for([
    ['Math.random() in tests/cli/debugging.test.ts', () => Math.random() < 0.5],
    ['Date.now()', () => Math.floor(Date.now() / 86_400_000)],
    ['new Date()', () => new Date().getFullYear()],
    ['a variable at the top of a module', () => runs++],
  ])('--update refuses a game that uses %s', async ([cause, value]) => {
    const [random, RealDate] = [Math.random, Date];
    const rom = toyRom((zx) => zx.printAt(0, 0, String(value())));
    const { error, written } = await run(rom, { update: true, timeout: 0 });
    expect(error.message).toContain('Toy is not deterministic: when the tape was played again, the shot "b" differed');
    expect(error.message).toContain(cause);
    expect([written, Math.random, Date]).toEqual([[], random, RealDate]);
  });

  test('--update refuses a game that reads the date as it loads', async () => {
    const dated = `const YEAR = String(new Date().getFullYear());\n${ECHO.replace("inverse('ECHO')", 'inverse(YEAR)')}`;
    const cwd = scratchFolder({ 'echo.ts': dated, 'a.tape': tape('shot "b"', 'echo') });
    const { code, stderr } = await inkey(['test', '--update', '--rom', 'echo.ts'], { cwd, env: { INKEY_DEBUG: '1' } });
    expect(code).toBe(1);
    expect(stderr).toMatch(/It calls new Date\(\) in echo\.ts:1;.*^ +at /ms);
    expect(readdirSync(cwd)).not.toContain('a.b.png');
  });

  test('reports in order as JSON and JUnit, from two processes, for the tapes that --grep chooses', async () => {
    const cwd = scratchFolder({
      'x1.tape': tape('shot "a"'),
      'x1.a.png': 'version https://git-lfs.github.com/spec/v1\n',
      'x2.tape': tape('expect "<&>"'),
      'x3.tape': tape('wait 1'),
      'X4.tape': 'junk',
      'y.tape': 'junk',
    });
    const { code, stdout, stderr } = await inkey('test --json --junit out/j.xml --grep ^x --jobs 2'.split(' '), {
      cwd,
    });
    expect([code, stderr.includes('--update')]).toEqual([2, false]);
    expect(JSON.parse(stdout).tapes).toMatchObject([
      { tape: 'X4.tape', ok: false },
      { tape: 'x1.tape', pictures: [{ path: 'x1.a.png', status: 'unreadable' }] },
      { tape: 'x2.tape', error: { line: 3 } },
      { tape: 'x3.tape', ok: true },
    ]);
    const xml = readFileSync(join(cwd, 'out/j.xml'), 'utf8');
    expect(xml).toContain('<testsuite name="inkey" tests="4" failures="2" errors="1"');
    expect(xml).toContain('<failure message="x2.tape:3: expected &#34;&#60;&#38;&#62;&#34;');
  });

  test('--watch runs again when a tape changes', async () => {
    const cwd = scratchFolder({ 'a.tape': tape('expect "NO SUCH"') });
    const { child, ended } = await startInkey(['test', '--watch'], { cwd });
    let told = '';
    child.stderr.on('data', (text) => (told += text));
    const runsSoFar = () => told.split('Watching').length - 1;
    await expect.poll(runsSoFar).toBe(1);
    writeFileSync(join(cwd, 'a.tape'), tape('wait 1'));
    await expect.poll(runsSoFar).toBe(2);
    child.kill();
    expect((await ended).stdout.match(/^\w+ +a\.tape/gm)).toEqual(['FAIL a.tape', 'ok   a.tape']);
  });
});
