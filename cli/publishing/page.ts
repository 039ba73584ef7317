// The HTML of a published site.

import { createHash } from 'node:crypto';
import { escapeMarkup } from '../testing/results.ts';
import { POLICY } from './browsers.ts';
import type { Site } from './bundle.ts';

export type Form = 'folder' | 'zip' | 'page';

/** A later build knows its own work by this, and replaces nothing else. */
export const markOf = (form: Form): string => `<meta name="generator" content="inkey build, ${form}" />`;

export function descriptionOf({ roms }: Site): string {
  const [only, another] = roms;
  return (!another && only?.summary) || roms.map(({ title }) => title).join(', ');
}

export function pageOf(site: Site, form: Form, tags: readonly string[], policy = POLICY): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    ${markOf(form)}
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <title>${escapeMarkup(site.title)}</title>
    <meta name="description" content="${escapeMarkup(descriptionOf(site))}" />
    <meta name="theme-color" content="#f3ede1" media="(prefers-color-scheme: light)" />
    <meta name="theme-color" content="#1b1917" media="(prefers-color-scheme: dark)" />
    ${tags.join('\n    ')}
  </head>
  <body>
    <noscript>This runs in JavaScript, which is switched off in this browser.</noscript>
  </body>
</html>
`;
}

export interface Contents {
  readonly script: string;
  readonly style: string;
  readonly icon: string;
  readonly notices: string;
}

/** A page that holds the whole site. */
export function wholePageOf(site: Site, { script, style, icon, notices }: Contents): string {
  // esbuild has escaped any "</script", but after a "<!--" a browser can miss the real one.
  const code = script.replaceAll('<!--', '<!\\x2D-');
  const tags = [
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />`,
    `<!--\n${notices.replace(/--(?=!?>)/g, '- -')}-->`,
    `<style>${style}</style>`,
    // An inline script waits for the page's body only if it is a module.
    `<script type="module">${code}</script>`,
  ];
  return pageOf(
    site,
    'page',
    tags,
    `${POLICY}; script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}
