// One source file and all that it imports, as a script that runs without a loader in Node or a browser.

import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** The module's exports land in the global `bundled`. */
export async function bundle(entry: URL): Promise<string> {
  const lib = { entry: fileURLToPath(entry), name: 'bundled', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, minify: false, write: false },
  });
  return output[0].code;
}
