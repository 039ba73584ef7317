// Builds dist/: the browser player, the command line, the public API and its types. It prints only to stderr.

import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import type { RolldownOutput } from 'rolldown';
import { build as buildWithVite } from 'vite';
import { inPackage } from '../../cli/installation.ts';
import { bundleApi, bundleCli } from './node.ts';
import { checkCredited, thirdPartyNotices } from './notices.ts';

// Vite builds for development if it inherits any other value.
process.env.NODE_ENV = 'production';

const web = await buildWithVite({ configFile: inPackage('web', 'vite.config.ts'), logLevel: 'warn' });
const bundles = [web, await bundleCli(inPackage('dist', 'cli')), await bundleApi(inPackage('dist', 'api'))];
chmodSync(inPackage('dist', 'cli', 'inkey.cjs'), 0o755);

const chunks = (bundles.flat() as RolldownOutput[]).flatMap(({ output }) => output);
checkCredited(chunks.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : [])));
writeFileSync(inPackage('dist', 'web', 'third-party-notices.txt'), thirdPartyNotices());

const tsc = inPackage('node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '-b', '--noCheck', inPackage('api')], {
  stdio: ['ignore', process.stderr, process.stderr],
});
