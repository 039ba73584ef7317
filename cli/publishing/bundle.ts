// Joins the games to the kit, as one script. It is a classic script, because a page on a disk cannot load a module.

import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Rom } from '../../emulator/host.ts';
import type { StandaloneProgram } from '../../roms-src/standalone.ts';
import { gameModule } from '../installation.ts';
import { bundleGames } from '../user-roms/compile.ts';
import { BROWSERS } from './browsers.ts';
import { KIT, KIT_API, SITE_MODULE } from './kit.ts';

export interface Site {
  readonly title: string;
  /** The address that its links lead to. */
  readonly url?: string;
  /** The paths of the modules that export a game. */
  readonly modules: readonly string[];
  readonly programs: readonly StandaloneProgram[];
  /** The games of the modules, and then those of the programs. */
  readonly roms: readonly Rom[];
}

export interface Script {
  readonly code: string;
  /** The files that it was made from. */
  readonly sources: readonly string[];
}

const literal = JSON.stringify;

/** It takes the place of web/page/published.ts. */
function siteModule({ title, url, modules, programs }: Site, worksOffline: boolean): string {
  const roms = [...modules.map((_, at) => `rom${at}`), ...programs.map((each) => `standaloneRom(${literal(each)})`)];
  return [
    ...modules.map((path, at) => `import rom${at} from ${literal(resolve(path))};`),
    programs.length > 0 ? `import { standaloneRom } from ${literal(join(KIT, 'standalone.js'))};` : '',
    `export const PUBLISHED = { ...${literal({ title, url, worksOffline })}, roms: [${roms}] };`,
  ].join('\n');
}

/** Whether a file of the kit is for a machine, or a machine's BASIC, that no game of the site runs on. */
function isUnused(file: string, { roms, programs }: Site): boolean {
  const [, hardware, housing, basic] =
    /^\.\/(?:emulator\.(\w+)\.hardware|web\.cases\.(\w+)|roms-src\.basic\.(\w+)\.game)\.js$/.exec(file) ?? [];
  const wanted = hardware ?? housing ?? basic;
  return wanted !== undefined && !(basic ? programs : roms).some(({ machine }) => machine === wanted);
}

function sitePlugin(site: Site, worksOffline: boolean): Plugin {
  return {
    name: 'site',
    setup(compiler) {
      compiler.onResolve({ filter: new RegExp(`^${SITE_MODULE}$`) }, ({ path }) => ({ path, namespace: 'site' }));
      compiler.onLoad({ filter: /^/, namespace: 'site' }, () => ({
        contents: siteModule(site, worksOffline),
        resolveDir: KIT,
      }));
      compiler.onResolve({ filter: /\.js$/ }, ({ path, kind }) =>
        kind === 'dynamic-import' && isUnused(path, site) ? { path, namespace: 'unused' } : undefined,
      );
      compiler.onLoad({ filter: /^/, namespace: 'unused' }, () => ({ contents: 'export {};' }));
    },
  };
}

export async function bundleSite(site: Site, worksOffline: boolean): Promise<Script> {
  const { outputFiles, metafile } = await bundleGames(
    join(KIT, 'player.js'),
    {
      outfile: 'site.js',
      platform: 'browser',
      target: BROWSERS,
      minify: true,
      metafile: true,
      // A module's code runs as well inside this function, even if it uses `await` at its top level.
      banner: { js: '(async()=>{"use strict";' },
      footer: { js: '})();' },
      supported: { 'import-meta': false },
      plugins: [sitePlugin(site, worksOffline)],
    },
    (name) => ({ path: KIT_API.includes(name) ? join(KIT, `${name}.js`) : gameModule(name, 'browser') }),
  );
  const { inputs = {} } = metafile?.outputs['site.js'] ?? {};
  return { code: outputFiles.find(({ path }) => path.endsWith('.js'))?.text ?? '', sources: Object.keys(inputs) };
}
