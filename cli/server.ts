// Serves the built player on loopback, with any games named by `--rom` on its shelf.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError, messageOf } from '../emulator/host.ts';
import { DEFAULT_PORT } from './flags.ts';
import { inPackage } from './installation.ts';
import { codeOf } from './io/files.ts';
import { tell } from './io/output.ts';

const HOST = '127.0.0.1';
const SPARE_PORTS = 20;

/**
 * A browser that has stored the player would show that, without the user's games. This worker takes the stored one's
 * place, answers nothing, and has each tab load its page again.
 */
const WORKER_THAT_STEPS_ASIDE = `skipWaiting();
onactivate = (event) => event.waitUntil((async () => {
  const tabs = await clients.matchAll();
  await registration.unregister();
  for (const tab of tabs) tab.postMessage('restart');
})());
`;

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' }).end(body);
}

/** Compiled afresh each time, so that reloading the page shows an edit. */
async function userRomModule(path: string): Promise<string> {
  try {
    return await (await import('./user-roms/compile.ts')).compileRom(path, 'browser');
  } catch (error) {
    tell(`inkey: ${messageOf(error)}`);
    return `throw new Error(${JSON.stringify(messageOf(error))});`;
  }
}

function player(folder: string, userRoms: readonly string[]): RequestListener {
  const modules = new Map(userRoms.map((path, index) => [`/own-rom-${index + 1}.js`, path]));
  const metas = Array.from(modules.keys(), (url) => `<meta name="inkey-rom" content=".${url}">\n`).join('');
  const files = sirv(folder, { dev: true, etag: true });

  const answer = async (...[request, response]: Parameters<RequestListener>): Promise<void> => {
    const [url = ''] = (request.url ?? '').split('?');
    const userRom = modules.get(url);
    if (request.method !== 'GET' && request.method !== 'HEAD') send(response, 405, 'text/plain', 'Only GET and HEAD\n');
    else if (userRom !== undefined) send(response, 200, 'text/javascript', await userRomModule(userRom));
    else if (url === '/sw.js' && modules.size > 0) send(response, 200, 'text/javascript', WORKER_THAT_STEPS_ASIDE);
    else if (url === '/' || url === '/index.html') {
      const page = readFileSync(join(folder, 'index.html'), 'utf8');
      send(response, 200, 'text/html', page.replace('</head>', `${metas}</head>`));
    } else files(request, response, () => send(response, 404, 'text/plain', 'Not found\n'));
  };
  return (request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else send(response, 500, 'text/plain', `${messageOf(error)}\n`);
    });
  };
}

/** False if the port is in use. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return false;
    const cause = codeOf(error) === 'EACCES' ? 'permission denied' : messageOf(error);
    throw new InputError(`cannot serve on port ${port}: ${cause}; choose another with --port`);
  }
}

/** Serves until the process is interrupted, and gives the address. With no port given, a busy one is passed over. */
export async function servePlayer(port: number | undefined, userRoms: readonly string[] = []): Promise<string> {
  const folder = inPackage('dist', 'web');
  if (!existsSync(join(folder, 'index.html'))) throw new InputError('the player is not built; run "npm run build"');
  const server = createServer(player(folder, [...new Set(userRoms)]));

  const first = port ?? DEFAULT_PORT;
  for (let next = first; !(await listen(server, next)); next++) {
    if (port !== undefined || next === first + SPARE_PORTS) {
      throw new InputError(`port ${first} is in use; choose another with --port, or any free one with --port 0`);
    }
  }
  const chosen = (server.address() as AddressInfo).port;
  if (port === undefined && chosen !== first) {
    tell(`Port ${first} is in use, so this is ${chosen}. A browser keeps separate saves for each port.`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  return `http://${HOST}:${chosen}/`;
}
