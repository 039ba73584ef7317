// One source file and all that it imports, as a script that runs without a loader in Node or a browser.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The module's exports land in the global `bundled`. */
export async function bundle(entry: URL): Promise<string> {
  const entryPoints = [fileURLToPath(entry)];
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'bundled', write: false });
  return outputFiles[0].text;
}
