// Where this copy of Inkey keeps its own files, whether it runs from its sources or from a build.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's exports that a game may import, and their files in api/. */
export const GAME_MODULES: ReadonlyMap<string, string> = new Map([
  ['inkey', 'index'],
  ...['zx81', 'spectrum', 'psion5', 'mac', 'lexicon'].map((name) => [`inkey/${name}`, name] as const),
]);

export function inPackage(...path: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...path);
}

export function manifest(): { version: string; devDependencies: Record<string, string> } {
  return JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
}

/** In Node, a game must get the very module that the running command line has. */
export function gameModule(name: string, platform: 'node' | 'browser'): string {
  const here = fileURLToPath(import.meta.url);
  if (here.endsWith('.ts')) return inPackage('api', `${name}.ts`);
  return join(dirname(here), platform === 'node' ? `${name}.cjs` : `../api/${name}.js`);
}
