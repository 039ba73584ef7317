// Builds the player into dist/web: static files that run from any path, and offline.

import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { sealRelease } from '../scripts/build/release.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// xterm.js writes its own style sheets, so styles may be inline. Scripts never are.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

const offline: Plugin = {
  name: 'offline',
  writeBundle: { order: 'post', handler: ({ dir = '' }) => sealRelease(dir) },
};

// Left alone, the bundler makes a file of every module that two games share, and many small files compress badly.
// Each of these takes in all that its modules import, apart from what an earlier one has taken.
const BUNDLES = [
  { name: 'start', tags: ['$initial' as const] },
  { name: 'player', test: /web[\\/]player[\\/]player\.ts/ },
  { name: 'book', test: /emulator[\\/]challenge[\\/](book|wording)\.ts/ },
  { name: 'zx81', test: /(zx81[\\/]hardware|cases[\\/]zx81)\.ts/ },
];

export default defineConfig({
  root: here('.'),
  base: './',
  cacheDir: here('../node_modules/.vite/web'),
  plugins: [contentSecurityPolicy, offline],
  build: {
    outDir: here('../dist/web'),
    emptyOutDir: true,
    target: ['chrome123', 'firefox128', 'safari17.5'],
    modulePreload: { polyfill: false },
    // The lexicon and xterm.js are large, and load only when they are needed.
    chunkSizeWarningLimit: 1024,
    rolldownOptions: { output: { codeSplitting: { groups: BUNDLES } } },
  },
});
