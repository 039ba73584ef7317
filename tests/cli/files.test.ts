// Writing all or nothing.

import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../cli/io/files.ts';
import { bundledCli, scratchFolder, start } from './support/inkey.ts';

test('a write that is cut off half way leaves the earlier file, and no litter', async () => {
  const cwd = scratchFolder({ 'x.png': 'earlier' });
  const shot = [process.execPath, await bundledCli(), 'shot', 'scrambled-words', '--scale', '8', '-o', 'x.png'];
  const { code, stderr } = await start('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...shot], { cwd }).ended;
  expect(stderr).toContain('x.png: cannot write it: it would be larger than the system allows');
  expect(code).toBe(2);
  expect(readdirSync(cwd)).toEqual(['x.png']);
  expect(readFileSync(join(cwd, 'x.png'), 'utf8')).toBe('earlier');
});

test('a file keeps its permissions, and a link to it stays a link', () => {
  const folder = scratchFolder({ real: 'old' });
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  chmodSync(real, 0o600);
  symlinkSync(real, link);
  writeAtomically(link, 'new');
  expect(readFileSync(real, 'utf8')).toBe('new');
  expect(statSync(real).mode & 0o777).toBe(0o600);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('a file whose name is as long as a name can be is written and replaced', () => {
  const folder = scratchFolder();
  const name = `${'x'.repeat(251)}.png`;
  writeAtomically(join(folder, name), 'old');
  chmodSync(join(folder, name), 0o600);
  writeAtomically(join(folder, name), 'new');
  expect(readdirSync(folder)).toEqual([name]);
  expect(readFileSync(join(folder, name), 'utf8')).toBe('new');
  expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
});
