// Bundles the command line and the public API for Node, with the libraries that they use. Vite does this as well as
// the page, because esbuild cannot split CommonJS into files that load on demand.

import { readdirSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { GAME_MODULES, inPackage } from '../../cli/installation.ts';
import { LICENCE_LIST } from './notices.ts';

const ROOT = inPackage();

/**
 * Modules that load together, by the name of the file that they share. Each file costs Node about half a
 * millisecond. A module goes into the first group that needs it, and takes its imports along.
 */
const GROUPS: Readonly<Record<string, RegExp>> = {
  common:
    /^(cli\/(io\/\w+|launch|wind|flags|installation|pictures\/png|commands\/shot)|emulator\/(deck\/deck|core\/challenge|challenge\/days))\.ts$/,
  tapes: /^(cli\/(load-tape|programs)|emulator\/deck\/replaying)\.ts$/,
  challenges: /^emulator\/(challenge\/(book|names|wording)|core\/(boxes|sound))\.ts$/,
  sinclair: /^(charset\/sinclair\/|emulator\/sinclair\/(?!ansi))/,
  'zx81-machine': /^emulator\/zx81\//,
};

const groups = Object.entries(GROUPS).map(([name, pattern]) => ({
  name,
  test: (id: string) => pattern.test(normalizePath(relative(ROOT, id))),
}));

/**
 * What the bundled libraries get in place of two of Node's modules, which would add a tenth to the time that a command
 * takes to start. Commander spawns only a kind of subcommand that Inkey does not have, and write-file-atomic asks for
 * the thread's number, to name its drafts, when the command line writes from the main thread alone.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  'node:child_process':
    "module.exports = { spawn: (...call) => process.getBuiltinModule('child_process').spawn(...call) };",
  worker_threads: 'module.exports = { threadId: 0 };',
};

const standIns: Plugin = {
  name: 'stand-ins',
  enforce: 'pre',
  resolveId: (id, importer = '') =>
    Object.hasOwn(STAND_INS, id) && /node_modules.(commander|write-file-atomic)\b/.test(importer)
      ? `\0${id}`
      : undefined,
  load: (id) => (id.startsWith('\0') ? STAND_INS[id.slice(1)] : undefined),
};

function apiEntries(names: Iterable<string>): Record<string, string> {
  return Object.fromEntries(Array.from(names, (name) => [name, inPackage('api', `${name}.ts`)]));
}

async function bundle(
  outDir: string,
  input: Record<string, string>,
  output: Rolldown.OutputOptions,
  plugins: Plugin[] = [],
): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    ssr: { noExternal: true, external: ['esbuild', 'vitest'] },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      target: 'node20.19',
      outDir,
      emptyOutDir: true,
      license: { fileName: LICENCE_LIST },
      // Some modules are imported on demand for the page's sake, and here it does no harm that they load early.
      rolldownOptions: { input, output, checks: { ineffectiveDynamicImport: false } },
    },
  });
}

/**
 * The command line is CommonJS, which Node starts sooner than the same code as ES modules.
 * It includes the API that games import, so that a `--rom` shares one copy of every class with the deck.
 */
export function bundleCli(dir: string): Promise<void> {
  return bundle(
    dir,
    { inkey: inPackage('cli', 'main.ts'), ...apiEntries(GAME_MODULES.values()) },
    {
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      comments: false,
      // Short ASCII source is the quickest for Node to read. Functions keep their names, for stack traces.
      // Removing whitespace would also turn strings into templates, which makes the word list slower to read.
      minify: { compress: true, mangle: { keepNames: true }, codegen: { asciiOnly: true, removeWhitespace: false } },
      codeSplitting: { groups },
    },
    [standIns],
  );
}

export function bundleApi(dir: string): Promise<void> {
  const files = readdirSync(inPackage('api')).filter((name) => /(?<!\.d)\.ts$/.test(name));
  return bundle(dir, apiEntries(files.map((name) => basename(name, '.ts'))), {
    format: 'esm',
    entryFileNames: '[name].js',
    chunkFileNames: '[name]-[hash].js',
    // Bundled CommonJS libraries need `require` and `__filename`. The usual `require` imports `node:module`, which
    // would keep a game from running in a browser.
    polyfillRequire: false,
    banner: 'const require = (id) => process.getBuiltinModule(id), __filename = import.meta.url;',
  });
}
