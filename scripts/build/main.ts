// Builds dist/: the browser player, the kit for `inkey build`, the command line, the public API and its types.
// It prints only to stderr.

import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { inPackage } from '../../cli/installation.ts';
import { NOTICES } from '../../cli/publishing/notices.ts';
import { bundleKit } from './kit.ts';
import { bundleApi, bundleCli } from './node.ts';
import { gatherNotices, LICENCE_LIST } from './notices.ts';

// Vite builds for development if it inherits any other value.
process.env.NODE_ENV = 'production';

const dist = { web: inPackage('dist', 'web'), cli: inPackage('dist', 'cli'), api: inPackage('dist', 'api') };
await build({
  configFile: inPackage('web', 'vite.config.ts'),
  logLevel: 'warn',
  build: { license: { fileName: LICENCE_LIST } },
});
await bundleKit();
await bundleCli(dist.cli);
await bundleApi(dist.api);
chmodSync(join(dist.cli, 'inkey.cjs'), 0o755);
writeFileSync(join(dist.web, NOTICES), gatherNotices(Object.values(dist)));

const tsc = inPackage('node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '-b', '--noCheck', inPackage('api')], {
  stdio: ['ignore', process.stderr, process.stderr],
});
