// Builds the player into dist/web: static files that run from any path, and offline.

import { fileURLToPath } from 'node:url';
import { minify } from 'terser';
import { defineConfig, type Plugin } from 'vite';
import { BROWSERS, POLICY } from '../cli/publishing/browsers.ts';
import { sealRelease } from '../scripts/build/release.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

/** Each change in a revisions.ts has a line on what it is, which is for people who read the source. */
const withoutRevisionNotes: Plugin = {
  name: 'without-revision-notes',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /[\\/]revisions\.ts$/ },
    handler: (code) => ({ code: code.replace(/\bwhat: (['"]).*\1,?(?=( \},?)?$)/gm, ''), map: null }),
  },
};

/** Terser makes a file a hundredth smaller than Vite's own minifier does, but is too slow to use on more than the first. */
const smallerFirstFile: Plugin = {
  name: 'smaller-first-file',
  generateBundle: {
    order: 'post',
    async handler(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === 'chunk' && file.isEntry)
          file.code =
            (await minify(file.code, { module: true, ecma: 2020, compress: { passes: 2 } })).code ?? file.code;
      }
    },
  },
};

const offline: Plugin = {
  name: 'offline',
  writeBundle: { order: 'post', handler: ({ dir = '' }) => sealRelease(dir) },
};

// Left alone, the bundler makes a file of every module that two games share, and many small files compress badly.
// Each of these takes in all that its modules import, apart from what an earlier one has taken.
const BUNDLES = Object.entries({
  // Most of the ZX81 is shared with the other machines, so it comes with what every game needs. So does its
  // game, which is small, is first on the shelf, and compresses better here.
  start:
    /(index\.html|(web.main|player.player|challenge.(book|days)|zx81.hardware|cases.zx81|scrambled-words.(rom|game))\.ts)$/,
  compact: /player.compact(-layout)?\.ts$/,
  valibot: /node_modules.valibot/,
  catalogue: /page.catalogue\.ts$/,
  gui: /emulator.(gui.|core.boxes)|charset.derived/,
  history: /(session.history|deck.replaying)\.ts$/,
}).map(([name, test]) => ({ name, test }));

export default defineConfig({
  root: here('.'),
  base: './',
  cacheDir: here('../node_modules/.vite/web'),
  plugins: [contentSecurityPolicy, withoutRevisionNotes, smallerFirstFile, offline],
  build: {
    outDir: here('../dist/web'),
    emptyOutDir: true,
    target: BROWSERS,
    modulePreload: {
      polyfill: false,
      // The first file would otherwise list every file that any dialog or link may need.
      resolveDependencies: (file, needs, { hostId }) =>
        !hostId.includes('/index-') || file.includes('hardware') ? needs : [],
    },
    // The lexicon and xterm.js are large, and load only when they are needed.
    chunkSizeWarningLimit: 1024,
    rolldownOptions: {
      // BUNDLES puts some modules in the first file on purpose, although they are imported on demand.
      checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      output: { codeSplitting: { groups: BUNDLES } },
    },
  },
});
