// A server to which a test can deploy another release, and which it can make fail.

import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { sealRelease } from '../../../scripts/build/release.ts';
import { scratchFolder } from '../../cli/support/inkey.ts';

/** A copy of a build in which every asset has another name, as it would after a change to code that all of them use. */
export async function nextRelease(build: string, mark = 'next', edit = (text: string) => text): Promise<string> {
  const folder = scratchFolder();
  cpSync(build, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const names = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const rename = (text: string) => text.replace(names, `${mark}-$&`);
  for (const path of ['index.html', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), 'utf8');
    rmSync(join(folder, path));
    writeFileSync(join(folder, rename(path)), edit(rename(text)));
  }
  await sealRelease(folder);
  return folder;
}

export async function deploySite(folder: string) {
  const site = {
    address: '',
    folder,
    /** A stalled server accepts a request and never answers. */
    state: 'up' as 'up' | 'stalled' | 'failing',
    /** Paths that the server has yet to be given. Like many, it answers for them with its front page. */
    lacks: /^$/,
  };
  const server = createServer((request, response) => {
    if (site.state === 'failing') response.writeHead(503).end('Come back later');
    if (site.state !== 'up') return;
    request.url = site.lacks.test(request.url) ? '/' : request.url.replace('/inkey', '');
    sirv(site.folder, { dev: true })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  site.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/inkey/`;
  return site;
}
