// Compiles a user's game, with all that it imports, into one module for Node or for the browser.

import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, type Plugin } from 'esbuild';
import { InputError, unknownWord } from '../../emulator/host.ts';
import { GAME_MODULES, gameModule } from '../installation.ts';
import { statOf } from '../io/files.ts';

type Platform = 'node' | 'browser';

/** `inkey` always means the Inkey that is running, so a game needs no install and never meets two versions. */
function runningInkey(platform: Platform): Plugin {
  return {
    name: 'inkey',
    setup(compiler) {
      compiler.onResolve({ filter: /^inkey(\/|$)/ }, ({ path }) => {
        const name = GAME_MODULES.get(path);
        if (!name) return { errors: [{ text: unknownWord('module for a game', path, GAME_MODULES.keys()) }] };
        const file = gameModule(name, platform);
        return platform === 'node' ? { path: pathToFileURL(file).href, external: true } : { path: file };
      });
    },
  };
}

export async function compileRom(path: string, platform: Platform): Promise<string> {
  if (!statOf(path)?.isFile()) {
    throw new InputError("there is no such file; --rom takes a game's module, such as src/rom.ts", { file: path });
  }
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(path)],
      outfile: basename(path),
      allowOverwrite: true,
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2023',
      platform,
      sourcemap: 'inline',
      sourceRoot: platform === 'node' ? `${pathToFileURL('.').href.replace(/\/$/, '')}/` : undefined,
      plugins: [runningInkey(platform)],
      logLevel: 'silent',
    });
    return outputFiles.map(({ text }) => text).join('');
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    throw new InputError(first.text, { file: first.location?.file ?? path, line: first.location?.line });
  }
}
