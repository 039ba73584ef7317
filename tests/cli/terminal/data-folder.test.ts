// The data folder on each system. Users have saves in these folders, so no row may change.

import { homedir } from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { dataFolder } from '../../../cli/terminal/data-folder.ts';

const VARIABLES = ['INKEY_DATA_DIR', 'XDG_DATA_HOME', 'LOCALAPPDATA'];

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test.for([
  ['linux', {}, '~/.local/share/inkey'],
  ['freebsd', {}, '~/.local/share/inkey'],
  ['linux', { XDG_DATA_HOME: '/xdg' }, '/xdg/inkey'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '~/.local/share/inkey'],
  ['linux', { XDG_DATA_HOME: '', INKEY_DATA_DIR: '' }, '~/.local/share/inkey'],
  ['linux', { XDG_DATA_HOME: '/xdg', INKEY_DATA_DIR: 'mine' }, 'mine'],
  ['darwin', {}, '~/Library/Application Support/inkey'],
  ['darwin', { XDG_DATA_HOME: '/xdg' }, '/xdg/inkey'],
  ['darwin', { XDG_DATA_HOME: 'relative' }, '~/Library/Application Support/inkey'],
  ['darwin', { INKEY_DATA_DIR: '/mine' }, '/mine'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/inkey'],
  ['win32', {}, '~/inkey'],
  ['win32', { LOCALAPPDATA: '/local', XDG_DATA_HOME: '/xdg' }, '/xdg/inkey'],
  ['win32', { LOCALAPPDATA: '/local', INKEY_DATA_DIR: '/mine' }, '/mine'],
])('on %s with %j it is %s', ([platform, variables, folder]) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  for (const name of VARIABLES) vi.stubEnv(name, variables[name]);
  expect(dataFolder()).toBe(folder.replace('~', homedir()));
});
