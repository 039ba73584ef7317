// Makes a built player into a release: names it after its content, and writes the service worker that stores it.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, transformWithOxc } from 'vite';
import { inPackage } from '../../cli/installation.ts';
import { PAGE, pageAndWorker } from '../../cli/publishing/release.ts';

export async function compileWorker(): Promise<string> {
  const source = inPackage('web', 'worker', 'sw.ts');
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
  // The worker is a classic script, since older browsers cannot run one that is a module.
  return code.replace(/^export \{\};$/m, '');
}

export async function sealRelease(folder: string): Promise<void> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => statSync(join(folder, path)).isFile());
  const files = new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
  const sealed = pageAndWorker(String(files.get(PAGE)), files, await compileWorker());
  for (const [path, content] of sealed) writeFileSync(join(folder, path), content);
}
