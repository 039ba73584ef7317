// `toMatchScreen`, in a vitest run of a user's own.

import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/support/inkey.ts';
import { linkPackages, shell, succeed } from '../cli/support/project.ts';

const SCREEN_TEST = `import 'inkey/vitest';
import { drive } from 'inkey/headless';
import { expect, test } from 'vitest';

declare const process: { env: { KEYS?: string } };

test('screen', async () => {
  const game = await drive('scrambled-words');
  expect(game.play(process.env.KEYS ?? '')).toMatchScreen('a.png');
  expect(game.picture()).toMatchScreen('a.png');
});
`;

test('it is typed, writes a new picture except in CI, and fails on a changed one until --update', async () => {
  const cwd = scratchFolder({ 'in/a.test.ts': SCREEN_TEST, 'package.json': '{"type":"module"}' });
  const pictures = () => readdirSync(join(cwd, 'in')).filter((name) => name.endsWith('.png'));
  const failure = async (line) => (await shell(line, { cwd }).ended).stderr;
  linkPackages(cwd);
  await succeed('tsc --noEmit --strict --skipLibCheck --module preserve in/a.test.ts', {
    cwd,
  });

  expect(await failure('CI=1 vitest run')).toContain('in/a.png: the picture is missing');
  await succeed('vitest run', { cwd });
  expect(pictures()).toEqual(['a.png']);
  expect(await failure('KEYS="press Enter" vitest run')).toMatch(/in\/a\.png: \d+ pixels differ/);
  expect(pictures()).toEqual(['a.actual.png', 'a.diff.png', 'a.png']);
  await succeed('KEYS="press Enter" vitest run --update', { cwd });
  expect(pictures()).toEqual(['a.png']);

  // Under another spelling of its name too, a pointer is found, named and left alone.
  const [path, pointer] = [join(cwd, 'in/A.png'), 'version https://git-lfs.github.com/spec/v1\n'];
  renameSync(join(cwd, 'in/a.png'), path);
  writeFileSync(path, pointer);
  const refusal = await failure('vitest run --update');
  expect(refusal).toContain('a Git LFS pointer');
  expect(refusal).not.toContain('accepts the new screen');
  expect(readFileSync(path, 'utf8')).toBe(pointer);
});
