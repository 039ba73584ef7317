// A user's project, and a user's shell in it.

import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { inPackage } from '../../../cli/installation.ts';
import { start } from './inkey.ts';

/** What `npm install` would give, without the wait: links to this checkout's build and its tools. */
export function linkPackages(folder) {
  const modules = join(folder, 'node_modules');
  mkdirSync(join(modules, '.bin'), { recursive: true });
  symlinkSync(inPackage(), join(modules, 'inkey'));
  symlinkSync(inPackage('node_modules/vitest'), join(modules, 'vitest'));
  symlinkSync(inPackage('dist/cli/inkey.cjs'), join(modules, '.bin/inkey'));
  for (const tool of ['tsc', 'vitest']) symlinkSync(inPackage('node_modules/.bin', tool), join(modules, '.bin', tool));
}

/** Starts a shell line, with the packages of `project` on the PATH and nothing of the test run's own. */
export function shell(line, { cwd, project = cwd, env }) {
  const ours = Object.keys(process.env).filter((name) =>
    /^(CI|VITEST.*|NODE_ENV|GITHUB_ACTIONS|npm_config_local_prefix)$/.test(name),
  );
  const PATH = join(project, 'node_modules/.bin') + delimiter + process.env.PATH;
  return start('sh', ['-c', line], {
    cwd,
    env: { ...Object.fromEntries(ours.map((name) => [name, undefined])), PATH, ...env },
  });
}

/** Gives the stdout of a line that must succeed. */
export async function succeed(line, where) {
  const { code, stdout, stderr } = await shell(line, where).ended;
  expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}
