// Builds the player into dist/web: static files that run from any path, and offline.

import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Inkey',
    short_name: 'Inkey',
    description: 'Five lost word and puzzle games, playable again on small virtual machines.',
    background_color: '#f3ede1',
    theme_color: '#f3ede1',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // The page itself comes from the network whenever there is one, so that it is never a release behind.
    navigateFallback: null,
    directoryIndex: null,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'index.html' } },
      },
    ],
  },
});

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
