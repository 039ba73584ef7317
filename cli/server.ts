// Serves the built player on loopback, with the author's own games on its shelf.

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
import { modulePath, sourceOfLine, sourceOfStack } from './serving/faults.ts';
import { SOURCE_PATH, type Source, STATUS_PATH } from './serving/protocol.ts';
import type { Edition, ServedGames } from './serving/served-games.ts';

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

/** The tags tell the page to load the author's games, and to watch for edits. */
function tagsFor({ version, modules }: Edition): string {
  const roms = modules.map((_, index) => `<meta name="inkey-rom" content=".${modulePath(index)}">\n`);
  return `${roms.join('')}<meta name="inkey-rom-version" content="${version}">\n`;
}

function sourceFor(query: URLSearchParams, { roms, modules, paths }: Edition): Source | undefined {
  const program = paths[roms.findIndex(({ id }) => id === query.get('rom'))];
  if (program !== undefined) return sourceOfLine(program, Number(query.get('line')));
  return sourceOfStack(query.get('stack') ?? '', modules);
}

function player(folder: string, games: ServedGames | undefined): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });

  const answer = async (...[request, response]: Parameters<RequestListener>): Promise<void> => {
    const [url = '', query] = (request.url ?? '').split('?');
    const edition = url.startsWith('/assets/') ? undefined : await games?.latest();
    const code = edition?.modules.find((_, index) => modulePath(index) === url);
    const sendJson = (value: unknown): void => send(response, 200, 'application/json', JSON.stringify(value ?? null));
    if (request.method !== 'GET' && request.method !== 'HEAD') send(response, 405, 'text/plain', 'Only GET and HEAD\n');
    else if (code !== undefined) send(response, 200, 'text/javascript', code);
    else if (edition && url === '/sw.js') send(response, 200, 'text/javascript', WORKER_THAT_STEPS_ASIDE);
    else if (edition && url === `/${STATUS_PATH}`) sendJson({ version: edition.version, fault: edition.fault });
    else if (edition && url === `/${SOURCE_PATH}`) sendJson(sourceFor(new URLSearchParams(query), edition));
    else if (url === '/' || url === '/index.html') {
      const page = readFileSync(join(folder, 'index.html'), 'utf8');
      send(response, 200, 'text/html', page.replace('</head>', `${edition ? tagsFor(edition) : ''}</head>`));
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
export async function servePlayer(port: number | undefined, games?: ServedGames): Promise<string> {
  const folder = inPackage('dist', 'web');
  if (!existsSync(join(folder, 'index.html'))) throw new InputError('the player is not built; run "npm run build"');
  const server = createServer(player(folder, games));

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
