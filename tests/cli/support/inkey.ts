// Runs the command line as a user does: bundled, in a process of its own, with a scratch folder to work in.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inPackage } from '../../../cli/installation.ts';
import { bundleApi, bundleCli } from '../../../scripts/build/node.ts';
import { leftovers } from '../../support/leftovers.ts';

let bundling: Promise<string> | undefined;

/** A folder that is removed after the test file, holding these files. */
export function scratchFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'inkey-test-')));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** `npm test` has just built dist/. A test file that is run in any other way bundles today's sources for itself. */
export function bundledCli() {
  bundling ??= (async () => {
    if (process.env.npm_lifecycle_event?.startsWith('test')) return inPackage('dist', 'cli', 'inkey.cjs');
    const folder = inPackage('node_modules', '.cache', `inkey-test-${process.env.VITEST_POOL_ID}`);
    await Promise.all([bundleCli(join(folder, 'cli')), bundleApi(join(folder, 'api'))]);
    return join(folder, 'cli', 'inkey.cjs');
  })();
  return bundling;
}

/** Starts a program. `ended` gives its exit code and output; `address` waits for a server's first line. */
export function start(command, words, { cwd, input = '', env } = {}) {
  const child = spawn(command, words, { cwd, env: { ...process.env, ...env } });
  leftovers.push(() => child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  // A command may refuse its input before it has read it all.
  child.stdin.on('error', () => {}).end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const died = () => ended.then(({ stderr }) => Promise.reject(new Error(`It ended with no address: ${stderr}`)));
  const printed = once(child.stdout, 'data').then(([text]) => text.trim());
  return { child, ended, address: () => Promise.race([printed, died()]) };
}

export async function startInkey(words, options) {
  return start(process.execPath, [await bundledCli(), ...words], options);
}

/** Gives `{ code, stdout, stderr }`. */
export async function inkey(words, options) {
  return (await startInkey(words, options)).ended;
}
