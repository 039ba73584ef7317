// Bundles the command line and the public API for Node, with the libraries that they use.

import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type InputOptions, type Plugin, type RolldownOutput } from 'rolldown';
import { GAME_MODULES, inPackage } from '../../cli/installation.ts';

/** What nearly every command needs. As one file it loads sooner than as twenty. */
const COMMON =
  /[/\\](cli[/\\](io[/\\]\w+|launch|wind|installation|flags|pictures[/\\]png)|emulator[/\\]((core|tape|text)[/\\][\w-]+|deck[/\\]deck|index))\.ts$/;

/** Commander loads `child_process`, and all of `net` with it, for a kind of subcommand that Inkey does not have. */
const leanCommander: Plugin = {
  name: 'lean-commander',
  transform: {
    filter: { id: /commander[/\\]lib[/\\]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

const entriesOf = (names: Iterable<string>): Record<string, string> =>
  Object.fromEntries(Array.from(names, (name) => [name, `api/${name}.ts`]));

const shared: InputOptions = { cwd: inPackage(), platform: 'node', external: ['esbuild', 'vitest'] };

/**
 * CommonJS, which Node starts sooner than the same code as ES modules.
 * It includes the API that games import, so that a `--rom` shares one copy of every class with the deck.
 */
export function bundleCli(dir: string): Promise<RolldownOutput> {
  return build({
    ...shared,
    input: { inkey: 'cli/main.ts', ...entriesOf(GAME_MODULES.values()) },
    plugins: [leanCommander],
    output: {
      dir,
      cleanDir: true,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      comments: false,
      codeSplitting: { groups: [{ name: 'common', test: COMMON }] },
    },
  });
}

export function bundleApi(dir: string): Promise<RolldownOutput> {
  const names = readdirSync(inPackage('api')).filter((name) => name.endsWith('.ts'));
  return build({
    ...shared,
    input: entriesOf(names.map((name) => basename(name, '.ts'))),
    output: {
      dir,
      cleanDir: true,
      format: 'esm',
      // Bundled CommonJS needs a `require`. The usual one imports `node:module`, which a game in a browser cannot.
      polyfillRequire: false,
      banner: 'const require = (id) => process.getBuiltinModule(id);',
    },
  });
}
