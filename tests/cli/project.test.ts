// Projects: their settings, the commands inside one, and what a game may do in its own code.

import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textFiles } from '../../api/vite.ts';
import { findProject } from '../../cli/project.ts';
import { ECHO, tape } from './support/games.ts';
import { inkey, scratchFolder } from './support/inkey.ts';

const settings = (inkey) => JSON.stringify({ inkey });
const RELEASED = '{ "devDependencies": { "inkey": "file:vendor/inkey-0.1.0.tgz" } }';

describe('the settings', () => {
  test('come from the nearest package.json, however it was saved', () => {
    const text = settings({ title: ' Two ', roms: ['src\\a.ts', './src/a.ts'], programs: ['b.bas'] });
    const folder = scratchFolder({ 'package.json': `\ufeff${text}\r\n`, 'src/deep/x': '', 'other/package.json': '{' });
    const from = (path) => relative('.', join(folder, path));
    expect(findProject(join(folder, 'src/deep'))).toMatchObject({
      title: 'Two',
      roms: [from('src/a.ts')],
      programs: [from('b.bas')],
    });
    expect(findProject(join(folder, 'other'))).toBeUndefined();
  });

  test('are not needed by a project of the first release, which depends on Inkey and has src/rom.ts', () => {
    expect(findProject(scratchFolder({ 'package.json': RELEASED, 'src/rom.ts': '' })).roms).toHaveLength(1);
    expect(findProject(scratchFolder({ 'package.json': RELEASED }))).toBeUndefined();
    expect(findProject(scratchFolder({ 'package.json': '{}', 'src/rom.ts': '' }))).toBeUndefined();
  });

  test.for([
    [settings([]), '"inkey" must be an object'],
    [settings({ rom: ['a.ts'] }), 'did you mean "roms"?'],
    [settings({ roms: 'a.ts' }), '"inkey.roms" must be a list of paths'],
    [settings({ programs: [''] }), '"inkey.programs" must be a list of paths'],
    [settings({ title: 7 }), '"inkey.title" must be text'],
    [settings({ machine: 'mac' }), 'unknown "inkey.machine" "mac"; it may be "zx81" or "spectrum"'],
    ['{\n"inkey": {},\n}', 'package.json:3: this is not JSON'],
  ])('%s is refused', ([text, reason]) => {
    expect(() => findProject(scratchFolder({ 'package.json': text }))).toThrow(reason);
  });
});

describe.concurrent('in a project', () => {
  test('no command needs --rom, in any folder, and a log or a text file spoils no result', async () => {
    const game = `import words from './words.txt';\nconsole.log('hello');\n${ECHO.replace('({ typed,', '({ words, typed,')}`;
    const folder = scratchFolder({
      'package.json': settings({ roms: ['src/rom.ts'], programs: ['src/hi.bas'], machine: 'zx81' }),
      'src/rom.ts': game,
      'src/words.txt': '\ufeffone\r\ntwo\r\n',
      'src/hi.bas': '10 PRINT "HI"',
      'tests/echo.tape': tape('expect-state words "one\\ntwo\\n"', 'echo'),
      'tests/hi.tape': tape('until "HI"', 'hi'),
    });
    const { code, stdout, stderr } = await inkey(['test', '--json'], { cwd: join(folder, 'src') });
    expect([code, stderr]).toEqual([0, 'hello\n']);
    expect(JSON.parse(stdout).tapes).toMatchObject([{ ok: true }, { ok: true }]);
    expect(textFiles().load(join(folder, 'src/words.txt'))).toBe('export default "one\\ntwo\\n";');
  });

  test("a game that does not compile fails its own tapes, and not those of Inkey's games", async () => {
    const cwd = scratchFolder({
      'package.json': RELEASED,
      'src/rom.ts': '\nexport default {{',
      'mine.tape': tape('', 'echo'),
      'theirs.tape': tape(''),
    });
    expect(JSON.parse((await inkey(['test', '--json'], { cwd })).stdout).tapes).toMatchObject([
      { ok: false, error: { message: expect.stringMatching(/^src.rom\.ts:2: /) } },
      { ok: true },
    ]);
  });

  test('a loop that never yields is stopped in any command', async () => {
    const cwd = scratchFolder({ 'rom.ts': ECHO.replace(/throw .*/, 'for (;;);'), 'a.tape': tape('press X', 'echo') });
    const { code, stderr } = await inkey(['replay', 'a.tape', '--rom', 'rom.ts'], {
      cwd,
      env: { INKEY_TIMEOUT: '0.5' },
    });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^inkey: rom\.ts:17: the game ran for 0\.5 s .*\n$/)]);
  });

  test('a loop at the top of a module is stopped by --timeout', async () => {
    const cwd = scratchFolder({
      'package.json': settings({ roms: ['rom.ts'] }),
      'rom.ts': ECHO.replace('async () => (zx)', "async () => (await import('./stuck.ts')) && ((zx)").replace(
        /\},\n\}\);/,
        '})});',
      ),
      'stuck.ts': 'await 0;\nfor (;;);\nexport {};',
      'a.tape': tape('', 'echo'),
    });
    const { code, stdout } = await inkey(['test', '--json', '--timeout', '0.3'], { cwd });
    expect([code, JSON.parse(stdout).tapes[0].error.message]).toEqual([1, expect.stringContaining('was stopped')]);
  });
});
