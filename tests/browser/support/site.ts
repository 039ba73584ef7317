// Builds the player into a temporary folder and serves it on loopback, under a sub-path as any host might.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Site {
  /** Ends in a slash. */
  readonly address: string;
  /** The built files. */
  readonly folder: string;
  close(): Promise<void>;
}

/** Serves the `games/inkey` under `root`. */
export async function serveSite(root: string): Promise<Site> {
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/inkey/`,
    folder: join(root, 'games/inkey'),
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function buildSite(): Promise<Site> {
  const root = await mkdtemp(join(tmpdir(), 'inkey-site-'));
  const site = await serveSite(root);
  const close = async () => {
    await site.close();
    await rm(root, { recursive: true, force: true });
  };
  const vite = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--config', 'web/vite.config.ts'];
  try {
    const env = { ...process.env, NODE_ENV: 'production' };
    await promisify(execFile)(process.execPath, [...vite, '--outDir', site.folder], { cwd: ROOT, env });
  } catch (error) {
    await close();
    throw error;
  }
  return { ...site, close };
}
