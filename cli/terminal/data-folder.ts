// The folder that holds the saves of terminal play. Users have saves there already, so it must never move.

import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

/** Where Inkey's folder differs from the one that env-paths would choose, Inkey's wins. */
export function dataFolder(): string {
  const { INKEY_DATA_DIR, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (INKEY_DATA_DIR) return INKEY_DATA_DIR;
  // env-paths heeds this variable only on Linux and its like.
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'inkey');

  const { data } = envPaths('inkey', { suffix: '' });
  // On Windows, env-paths adds a subfolder named Data.
  if (process.platform === 'win32') return LOCALAPPDATA ? dirname(data) : join(LOCALAPPDATA ?? homedir(), 'inkey');
  // The XDG specification says to ignore a relative XDG_DATA_HOME, but env-paths uses it.
  return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'inkey');
}
