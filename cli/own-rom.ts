// Loads a game of one's own.

import { pathToFileURL } from 'node:url';
import type { Rom } from '../emulator/rom.ts';

export function loadOwnRoms(paths: readonly string[]): Promise<Rom[]> {
  return Promise.all(paths.map(async (path) => (await import(pathToFileURL(path).href)).default));
}
