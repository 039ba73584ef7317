// Makes a built player into a release: names it after its content, and writes the service worker that stores it.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, transformWithOxc } from 'vite';
import { inPackage } from '../../cli/installation.ts';

const PAGE = 'index.html';
const WORKER = 'sw.js';
const NEEDED_OFFLINE = /\.(js|css|svg|png|webmanifest)$/;
const RELEASE_TAG = /(?<=<meta name="inkey-release" content=")\w*/;

export async function sealRelease(folder: string): Promise<void> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => NEEDED_OFFLINE.test(path) && path !== WORKER && statSync(join(folder, path)).isFile())
    .sort();
  const page = readFileSync(join(folder, PAGE), 'utf8');
  const source = inPackage('web', 'worker', 'sw.ts');
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);

  const hash = createHash('sha256').update(code).update(page);
  for (const path of files) hash.update(path).update(readFileSync(join(folder, path)));
  const id = hash.digest('hex').slice(0, 12);
  writeFileSync(join(folder, PAGE), page.replace(RELEASE_TAG, id));
  // The worker is a classic script, since older browsers cannot run one that is a module.
  const script = code.replace(/^export \{\};$/m, '');
  writeFileSync(join(folder, WORKER), `const RELEASE = ${JSON.stringify({ id, files })};\n${script}`);
}
