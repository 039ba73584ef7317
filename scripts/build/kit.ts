// Builds the kit: the player without any game, and the API that games import, as modules that share one emulator.
// An installed Inkey has no sources and no Vite, so `inkey build` makes a site by joining these to the games.

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { inPackage } from '../../cli/installation.ts';
import { BROWSERS } from '../../cli/publishing/browsers.ts';
import { KIT, KIT_API, type KitLicences, LICENCES, SITE_MODULE } from '../../cli/publishing/kit.ts';
import { LICENCE_LIST, takeLicenceList, WORD_LIST } from './notices.ts';
import { compileWorker } from './release.ts';

const leaveOutTheSite: Plugin = {
  name: 'leave-out-the-site',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('/published.ts') ? { id: SITE_MODULE, external: true } : undefined),
};

/** A file that loads on demand is named after its source, so that a build can tell which machine it is for. */
function chunkName({ facadeModuleId }: { facadeModuleId: string | null }): string {
  if (!facadeModuleId) return 'shared-[hash].js';
  return `${normalizePath(relative(inPackage(), facadeModuleId)).replace(/\.ts$/, '').replaceAll('/', '.')}.js`;
}

export async function bundleKit(): Promise<void> {
  await build({
    configFile: false,
    root: inPackage(),
    publicDir: false,
    logLevel: 'warn',
    define: { 'import.meta.env.KIT': 'true' },
    plugins: [leaveOutTheSite],
    build: {
      outDir: KIT,
      emptyOutDir: true,
      target: BROWSERS,
      minify: true,
      license: { fileName: LICENCE_LIST },
      lib: {
        entry: {
          player: inPackage('web', 'main.ts'),
          standalone: inPackage('roms-src', 'standalone.ts'),
          ...Object.fromEntries(KIT_API.map((name) => [name, inPackage('api', `${name}.ts`)])),
        },
        formats: ['es'],
        cssFileName: 'player',
      },
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        output: { entryFileNames: '[name].js', chunkFileNames: chunkName, comments: { jsdoc: false } },
      },
    },
  });
  appendFileSync(join(KIT, 'player.css'), readFileSync(inPackage('web', 'page', 'published.css')));
  const licences: KitLicences = { player: takeLicenceList(KIT), wordList: WORD_LIST };
  writeFileSync(join(KIT, LICENCES), JSON.stringify(licences));
  writeFileSync(join(KIT, 'sw.js'), await compileWorker());
}
