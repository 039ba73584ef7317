// Compiles a user's game, with all that it imports, into one module for Node or for the browser.

import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type BuildFailure,
  type BuildOptions,
  type BuildResult,
  build,
  type OnResolveResult,
  type Plugin,
} from 'esbuild';
import { InputError, unknownWord } from '../../emulator/host.ts';
import { GAME_MODULES, gameModule } from '../installation.ts';
import { statOf } from '../io/files.ts';

type Platform = 'node' | 'browser';

/** Says where a file of api/ is, by its name. */
type ApiFinder = (name: string) => OnResolveResult;

/** `inkey` always means the Inkey that is running, so a game needs no install and never meets two versions. */
function runningInkey(findApi: ApiFinder): Plugin {
  return {
    name: 'inkey',
    setup(compiler) {
      compiler.onResolve({ filter: /^inkey(\/|$)/ }, ({ path }) => {
        const name = GAME_MODULES.get(path);
        return name
          ? findApi(name)
          : { errors: [{ text: unknownWord('module for a game', path, GAME_MODULES.keys()) }] };
      });
    },
  };
}

/** Every compilation of a user's code comes through here, so that a game means the same wherever it runs. */
export async function bundleGames(
  entry: string,
  options: BuildOptions,
  findApi: ApiFinder,
): Promise<BuildResult<{ write: false }>> {
  try {
    return await build({
      entryPoints: [resolve(entry)],
      allowOverwrite: true,
      bundle: true,
      format: 'esm',
      target: 'es2023',
      logLevel: 'silent',
      ...options,
      write: false,
      plugins: [runningInkey(findApi), ...(options.plugins ?? [])],
    });
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    throw new InputError(first.text, { file: first.location?.file ?? entry, line: first.location?.line });
  }
}

export async function compileRom(path: string, platform: Platform): Promise<string> {
  if (!statOf(path)?.isFile()) {
    throw new InputError("there is no such file; --rom takes a game's module, such as src/rom.ts", { file: path });
  }
  const sourceRoot = platform === 'node' ? `${pathToFileURL('.').href.replace(/\/$/, '')}/` : undefined;
  const options = { outfile: basename(path), platform, sourcemap: 'inline', sourceRoot } as const;
  const { outputFiles } = await bundleGames(path, options, (name) => {
    const file = gameModule(name, platform);
    return platform === 'node' ? { path: pathToFileURL(file).href, external: true } : { path: file };
  });
  return outputFiles.map(({ text }) => text).join('');
}
