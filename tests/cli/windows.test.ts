// What differs on Windows, tested by standing in for it.

import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renameFile, writeAtomically } from '../../cli/io/files.ts';
import { mouseWarning } from '../../cli/terminal/mouse.ts';
import { scratchFolder } from './support/inkey.ts';

/** A folder with one file, on a system that refuses so many renames. Nothing really waits. */
function refusing(platform, times, code = 'EPERM') {
  const folder = scratchFolder({ 'save.json': 'old' });
  const { renameSync } = fs;
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const rename = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (times-- > 0) throw Object.assign(new Error(code), { code, syscall: 'rename' });
    renameSync(from, to);
  });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', real);
    vi.restoreAllMocks();
  });
  const files = () =>
    Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]));
  return { folder, path: join(folder, 'save.json'), files, rename };
}

test.each(['EPERM', 'EACCES', 'EBUSY'])(
  'a write outlasts a rename that Windows refuses for a while with %s',
  (code) => {
    const { path, files } = refusing('win32', 3, code);
    writeAtomically(path, 'new');
    expect(files()).toEqual({ 'save.json': 'new' });
  },
);

test('so does setting a file aside', () => {
  const { folder, path, files } = refusing('win32', 3);
  renameFile(path, join(folder, 'aside.json'));
  expect(files()).toEqual({ 'aside.json': 'old' });
});

test('a file that stays in use is named, and left as it was', () => {
  const { path, files } = refusing('win32', Number.POSITIVE_INFINITY, 'EBUSY');
  expect(() => writeAtomically(path, 'new')).toThrow('save.json: cannot write it: another program is using it');
  expect(files()).toEqual({ 'save.json': 'old' });
});

test.each([
  ['linux', 'EPERM'],
  ['win32', 'ENOSPC'],
])('on %s, %s will not pass, and is not tried again', (platform, code) => {
  const { path, rename } = refusing(platform, 1, code);
  expect(() => writeAtomically(path, 'new')).toThrow('cannot write it');
  expect(rename).toHaveBeenCalledOnce();
});

test('a Node that gets no mouse reports says which one does', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.1', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter((node) => !mouseWarning('win32', node))).toEqual(['22.17.0', '24.2.0', '25.0.0']);
  expect(mouseWarning('win32', '20.19.0')).toMatch(/22\.17.*this is 20\.19\.0/);
  expect(mouseWarning('linux', '20.19.0')).toBeUndefined();
});
