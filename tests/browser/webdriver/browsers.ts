// Finds and starts a Firefox or a WebKitGTK that is already on this computer, each with a home folder of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { overHttp, overMarionette, type Send } from './connections.ts';

const PATIENCE_MS = 120_000;
const FIREFOX_PREFERENCES = {
  // Firefox then chooses a port, and writes it in the profile.
  'marionette.port': 0,
  // The tests' server has a numeric address, and Firefox has no business with any other.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function miniBrowser(): string | undefined {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((name) => join('/usr/lib', name)) : [];
  return [...libraries, '/usr/libexec'].map((folder) => join(folder, 'webkit2gtk-4.1/MiniBrowser')).find(existsSync);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Tries until `work` does not throw. Only one try is ever under way. */
export async function keepTrying<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await work();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

type Start = (program: string, words: string[]) => void;

export const BROWSERS = [
  {
    name: 'Firefox',
    needs: 'firefox-esr or firefox',
    isInstalled: () => Boolean(onPath('firefox-esr', 'firefox')),
    async connect(home: string, start: Start): Promise<Send> {
      const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
      writeFileSync(join(home, 'user.js'), lines.join(''));
      start(onPath('firefox-esr', 'firefox'), ['--headless', '--marionette', '--no-remote', '--profile', home]);
      const port = () => Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8'));
      return keepTrying(() => overMarionette(port() || Number.NaN));
    },
  },
  {
    name: 'WebKit',
    needs: 'WebKitWebDriver, MiniBrowser and xvfb-run',
    isInstalled: () => Boolean(onPath('WebKitWebDriver') && onPath('xvfb-run') && miniBrowser()),
    async connect(_: string, start: Start): Promise<Send> {
      const port = await freePort();
      start('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`]);
      await keepTrying(() => fetch(`http://127.0.0.1:${port}/status`));
      return overHttp(port, { 'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] } });
    },
  },
];

export async function launch(browser: (typeof BROWSERS)[number]): Promise<{ send: Send; close(): Promise<void> }> {
  const home = mkdtempSync(join(tmpdir(), 'inkey-browser-'));
  let child: ReturnType<typeof spawn> | undefined;
  async function close() {
    if (child?.pid && child.exitCode === null) {
      // It leads a process group, so this also ends the display and the browser's helpers.
      process.kill(-child.pid);
      await once(child, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  try {
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' };
    const send = await browser.connect(home, (program, words) => {
      child = spawn(program, words, { env, detached: true, stdio: 'ignore' });
    });
    await send('setTimeouts', { script: PATIENCE_MS });
    return { send, close };
  } catch (error) {
    await close();
    throw error;
  }
}
