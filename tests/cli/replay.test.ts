// `inkey shot` and `inkey replay`, and the flags that they share with the other commands.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { drive } from '../../api/headless.ts';
import { MACHINES } from '../../emulator/machines.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { CONTROL_CHARACTER, ECHO, tape } from './support/games.ts';
import { inkey, scratchFolder } from './support/inkey.ts';

const ROUND = 'press Enter\ntype "Ada\\n\\n"\nuntil "TIME"';

function coloursIn(cwd, name) {
  const { data } = PNG.sync.read(readFileSync(join(cwd, name)));
  return Array.from({ length: data.length / 4 }, (_, at) => data.readUIntBE(at * 4, 3)).join();
}
const coloursOf = ({ pixels, palette }) => Array.from(pixels, (index) => palette[index]).join();

describe('shot', () => {
  test.for(CATALOGUE)(
    'gives the first screen of $id at its native size, making the folder',
    async ({ id, machine }) => {
      const cwd = scratchFolder();
      expect(await inkey(['shot', id, '-o', 'new/x.png'], { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
      const { width, height } = MACHINES[machine];
      expect(PNG.sync.read(readFileSync(join(cwd, 'new/x.png')))).toMatchObject({ width, height });
      expect(new Set(coloursIn(cwd, 'new/x.png').split(',')).size).toBeGreaterThan(1);
    },
  );

  test('shows the end of a tape, a time within it, or a time after it', async () => {
    const cwd = scratchFolder({ 'a.tape': tape(`wait 10\n${ROUND}`) });
    const game = await drive('scrambled-words');
    const pictures = [game.wait(10).picture(), game.play(ROUND).picture(), game.wait(600 - game.frame).picture()];
    expect(new Set(pictures.map(coloursOf)).size).toBe(3);
    for (const [index, flags] of [['--at', '5'], [], ['--at', '10s']].entries()) {
      await inkey(['shot', 'a.tape', '-o', 'x.png', ...flags], { cwd });
      expect(coloursIn(cwd, 'x.png') === coloursOf(pictures[index])).toBe(true);
    }
  });

  test('writes to stdout for -', async () => {
    expect((await inkey(['shot', 'scrambled-words', '-o', '-'])).stdout).toMatch(/^.PNG\r\n/);
  });

  test('scales', async () => {
    const cwd = scratchFolder();
    await inkey(['shot', 'scrambled-words', '-o', 'x.png', '--scale', '3'], { cwd });
    expect(PNG.sync.read(readFileSync(join(cwd, 'x.png')))).toMatchObject({ width: 768, height: 576 });
  });
});

describe('replay', () => {
  test('prints the last screen as text or as JSON, from a file or from stdin', async () => {
    const game = (await drive('scrambled-words')).play(ROUND);
    const cwd = scratchFolder({ 'a.tape': tape(ROUND) });
    expect((await inkey(['replay', 'a.tape', '--text'], { cwd })).stdout).toBe(`${game.lines().join('\n')}\n`);
    const json = JSON.parse((await inkey(['replay', '-', '--json'], { input: tape(ROUND) })).stdout);
    expect(json).toEqual({ rom: 'scrambled-words', frames: game.frame, screen: game.lines(), state: game.state() });
  });

  test('a failed check exits with 1, naming its line, and keeps the shots before it', async () => {
    const cwd = scratchFolder({ 'a.tape': tape('shot "title"\nexpect "\\u001b[2JNO"\nshot "late"') });
    const { code, stdout, stderr } = await inkey(['replay', 'a.tape', '--shots', 'out'], { cwd });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^inkey: a\.tape:4: expected .*SCRAMBLED WORDS/s);
    expect(stderr).not.toMatch(CONTROL_CHARACTER);
    expect(readdirSync(join(cwd, 'out'))).toEqual(['a.title.png']);
  });

  test('a letter changed in a recording fails at the next sync', async () => {
    const changed = (await drive('scrambled-words'))
      .play(ROUND)
      .tape()
      .replace(/(key-\w+) d$/gm, '$1 v');
    const line = changed.split('\n').findIndex((text) => text.startsWith('sync')) + 1;
    const { code, stderr } = await inkey(['replay', '-'], { input: changed });
    expect(code).toBe(1);
    expect(stderr).toContain(`stdin:${line}: out of sync at frame`);
  });

  test.for([
    ['broken', tape('prses Enter'), 'a.tape:3: unknown command "prses"; did you mean "press"?'],
    ['empty', '', 'the tape is empty'],
    ['binary', Buffer.from([137, 80, 78, 71, 0, 0, 0, 1, 2]), 'binary'],
    ['oversized', tape('#'.repeat(16 * 1024 * 1024)), 'at most 16 MB'],
    ['newer', 'inkey-tape 3\nrom sild\n', 'needs a newer Inkey'],
  ])('a tape that is %s gets one message and exit 2', async ([, content, message]) => {
    const { code, stderr } = await inkey(['replay', 'a.tape'], { cwd: scratchFolder({ 'a.tape': content }) });
    expect(code).toBe(2);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  });

  test.for(CATALOGUE)('films $id as a GIF', async ({ id, machine }) => {
    const cwd = scratchFolder({ 'a.tape': tape('wait 30\npress Enter\nwait 30', id) });
    expect((await inkey(['replay', 'a.tape', '--gif', 'a.gif', '--scale', '2'], { cwd })).code).toBe(0);
    const gif = readFileSync(join(cwd, 'a.gif'));
    const { width, height } = MACHINES[machine];
    expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([
      'GIF89a',
      2 * width,
      2 * height,
    ]);
  });
});

test('a file on stdout has stdout to itself', async () => {
  const cwd = scratchFolder({ 'a.tape': tape('wait 1') });
  const { stdout, stderr } = await inkey(['replay', 'a.tape', '--gif', '-'], { cwd });
  expect(stdout).toMatch(/^GIF89a.*;$/s);
  expect(stderr).toContain('a.tape: ok');
});

describe('a game of your own', () => {
  test('logs to stderr, which leaves --json sound', async () => {
    const cwd = scratchFolder({ 'echo.ts': `${ECHO}console.log('hello');`, 'a.tape': tape('wait 1', 'echo') });
    const { stdout, stderr } = await inkey(['replay', 'a.tape', '--json', '--rom', 'echo.ts'], { cwd });
    expect([JSON.parse(stdout).rom, stderr]).toEqual(['echo', 'hello\n']);
  });

  const project = (files) => scratchFolder({ 'my game/echo.ts': ECHO, 'a.tape': tape('type "hi"', 'echo'), ...files });
  const replay = (cwd, ...flags) => inkey(['replay', 'a.tape', '--rom', 'my game/echo.ts', ...flags], { cwd });

  test('needs no install, and takes --seed, --option and --file', async () => {
    const cwd = project({ 'disk/typed': 'OH' });
    const plain = JSON.parse((await replay(cwd, '--json')).stdout).state;
    const flags = ['--seed', '7', '--option', 'region=pal', '--file', 'disk/typed'];
    const { state } = JSON.parse((await replay(cwd, '--json', ...flags)).stdout);
    expect(plain).toMatchObject({ typed: 'HI', region: 'ntsc' });
    expect(state).toMatchObject({ typed: 'OHHI', region: 'pal' });
    expect(state.draw).not.toBe(plain.draw);
  });

  test('is never loaded by a tape alone', async () => {
    const marking = `import { writeFileSync } from 'node:fs';\nwriteFileSync('loaded', '');\n${ECHO}`;
    const cwd = project({ 'echo.ts': marking, 'b.tape': tape('', './echo.ts') });
    for (const words of [['replay', 'a.tape'], ['replay', 'b.tape'], ['shot', 'echo.ts', '-o', 'x.png'], ['test']]) {
      expect((await inkey(words, { cwd })).code).toBe(2);
    }
    expect(existsSync(join(cwd, 'loaded'))).toBe(false);
    expect((await inkey(['replay', 'a.tape'], { cwd })).stderr).toContain('needs --rom PATH');
    await inkey(['replay', 'a.tape', '--rom', 'echo.ts'], { cwd });
    expect(existsSync(join(cwd, 'loaded'))).toBe(true);
  });

  test('that throws exits with 1, naming the line of the tape and of the game', async () => {
    const { code, stderr } = await replay(project({ 'a.tape': tape('type "ax"', 'echo') }));
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /^inkey: a\.tape:3: Echo stopped with a fault .*broke \(thrown in my game\/echo\.ts:17\)\n$/,
    );
  });

  test('that refuses to start with an InputError exits with 2', async () => {
    const refusing = ECHO.replace('{ defineRom }', '{ defineRom, InputError }').replace(
      'let typed',
      'throw new InputError("no board");$&',
    );
    expect(await replay(project({ 'my game/echo.ts': refusing }))).toMatchObject({
      code: 2,
      stderr: 'inkey: no board\n',
    });
  });

  test.for([
    ['\nexport default {{', 'my game/echo.ts:2: '],
    ['export const rom = 1;', 'its default export must be a ROM'],
    ['\n\nthrow new Error("early");', 'my game/echo.ts:3: early'],
    [ECHO.replace("machine: 'zx81'", "machine: 'zx80'"), 'did you mean "zx81"?'],
    ...['1.5', '0', '"1"', 'null'].map((value) => [
      ECHO.replace('revision: 1,', `$& machineRevision: ${value},`),
      'my game/echo.ts: its machineRevision must be a whole number from 1',
    ]),
    [
      ECHO.replace('revision: 1,', `$& machineRevision: ${MACHINES.zx81.revision + 1},`),
      `this Inkey has revision ${MACHINES.zx81.revision} of the ZX81; it needs a newer Inkey`,
    ],
    [ECHO.replace('inkey/zx81', 'inkey/zx80'), 'did you mean "inkey/zx81"?'],
    [ECHO.replaceAll('inverse', 'invert'), 'invert'],
  ])('that cannot be loaded gets one short message (%#)', async ([source, message]) => {
    const { code, stderr } = await replay(project({ 'my game/echo.ts': source }));
    expect(code).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^inkey: .{1,200}\n$/);
  });
});
