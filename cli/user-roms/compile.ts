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
import { importedText, TEXT_FILE } from './text-files.ts';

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

const TEXT_FILES: Plugin = {
  name: 'text-files',
  setup: (compiler) =>
    compiler.onLoad({ filter: TEXT_FILE, namespace: 'file' }, ({ path }) => ({
      contents: importedText(path),
      loader: 'text',
    })),
};

function noting(onFile: (path: string) => void): Plugin {
  return {
    name: 'note-files',
    setup: (compiler) => compiler.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => void onFile(path)),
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
      plugins: [runningInkey(findApi), ...(options.plugins ?? []), TEXT_FILES],
    });
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    throw new InputError(first.text, { file: first.location?.file ?? entry, line: first.location?.line });
  }
}

/** `onFile` hears of each file just before it is read, even if the compile then fails. */
export async function compileRom(path: string, platform: Platform, onFile?: (path: string) => void): Promise<string> {
  if (!statOf(path)?.isFile()) {
    throw new InputError("there is no such file; a game's module is needed, such as src/rom.ts", { file: path });
  }
  const sourceRoot = platform === 'node' ? `${pathToFileURL('.').href.replace(/\/$/, '')}/` : undefined;
  const plugins = onFile ? [noting(onFile)] : [];
  const options = { outfile: basename(path), platform, sourcemap: 'inline' as const, sourceRoot, plugins };
  const { outputFiles } = await bundleGames(path, options, (name) => {
    const file = gameModule(name, platform);
    return platform === 'node' ? { path: pathToFileURL(file).href, external: true } : { path: file };
  });
  return outputFiles.map(({ text }) => text).join('');
}
