// `inkey serve`. It serves dist/web, which `npm test` builds first.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STATUS_PATH } from '../../cli/serving/protocol.ts';
import { readLink } from '../../emulator/deck/link.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { ECHO } from './support/games.ts';
import { inkey, scratchFolder, startInkey } from './support/inkey.ts';

test('serves the player and nothing else on loopback, refuses a port in use, and stops on Ctrl+C', async () => {
  const server = await startInkey(['serve', '--port', '0']);
  const address = await server.address();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(`${address}?embed`)).text());
  expect((await fetch(address + script)).headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${address}manifest.webmanifest`)).headers.get('content-type')).toContain('manifest+json');
  expect((await fetch(`${address}sw.js`)).headers.get('cache-control')).toBe('no-cache');
  for (const path of ['nothing', '..%2f..%2fpackage.json', '%', '%00', 'assets/']) {
    expect([path, (await fetch(address + path)).status]).toEqual([path, 404]);
  }

  const { port } = new URL(address);
  expect(await inkey(['serve', '--port', port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
  server.child.kill('SIGINT');
  expect((await server.ended).code).toBe(0);
});

test('a game of your own is compiled again once it has changed', async () => {
  const cwd = scratchFolder({ 'echo.ts': ECHO });
  const address = await (await startInkey(['serve', '--port', '0', '--rom', 'echo.ts'], { cwd })).address();
  expect(address).toMatch(/#\/echo$/);
  const [, module] = /<meta name="inkey-rom" content="(.+?)">/.exec(await (await fetch(address)).text());
  const visit = async () => (await fetch(new URL(module, address))).text();
  expect(await visit()).toContain('title: "Echo"');
  writeFileSync(join(cwd, 'echo.ts'), ECHO.replace("'Echo'", "'Edited'"));
  expect(await visit()).toContain('title: "Edited"');
  writeFileSync(join(cwd, 'echo.ts'), 'export default {{');
  const { fault } = await (await fetch(new URL(STATUS_PATH, address))).json();
  expect(fault.source).toEqual({ file: 'echo.ts', line: 1, excerpt: [[1, 'export default {{']] });
});

test('play serves a game that a terminal cannot show, with its flags in the link', async () => {
  const play = async (...flags) => (await startInkey(['play', 'wordblock', '--port', '0', ...flags])).address();
  expect(await play()).toMatch(/\/#\/wordblock$/);
  const { header } = readLink(await play('--seed', '7', '--option', 'display=colour'), CATALOGUE);
  expect(header).toMatchObject({ rom: { id: 'wordblock' }, seed: 7, options: { display: 'colour' } });
});
