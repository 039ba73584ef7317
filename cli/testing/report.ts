// The report of a failed run: one HTML file, with its pictures inside it, to open or to keep from CI.

import type { Mismatch } from '../pictures/compare.ts';
import { escapeMarkup } from './results.ts';
import { hasFailed, type TapeResult } from './run-tape.ts';

/** Marks a file as Inkey's own, and so safe to remove once the tests pass. */
export const REPORT_MARK = '<meta name="generator" content="inkey test">';

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { margin: 2rem; }
  h1 { margin: 0; font-size: 1.5rem; }
  h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid #8886; font-size: 1.15rem; }
  h3 { margin: 1.5rem 0 0.5rem; font-size: 1rem; font-weight: normal; }
  pre { overflow-x: auto; padding: 1rem; border-left: 4px solid #c33; background: #8882; line-height: 1.2; }
  .pictures { display: grid; grid-template-columns: repeat(3, minmax(0, 640px)); gap: 1rem; }
  figure { margin: 0; }
  figcaption { font-weight: 600; }
  img { width: 100%; outline: 1px solid #888; image-rendering: pixelated; }`;

function figure(caption: string, png: Uint8Array | undefined): string {
  const source = png && `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  const picture = source ? `<img alt="${caption}" src="${source}">` : '<p>None</p>';
  return `<figure><figcaption>${caption}</figcaption>${picture}</figure>`;
}

function comparison({ path, reason, expected, actual, diff }: Mismatch): string {
  const figures = figure('Expected', expected) + figure('Actual', actual) + figure('Diff', diff);
  return `<h3><code>${escapeMarkup(path)}</code>: ${escapeMarkup(reason)}</h3>\n<div class="pictures">${figures}</div>`;
}

function section({ tape, error, lastScreen, mismatches }: TapeResult): string {
  return [
    `<h2>${escapeMarkup(tape)}</h2>`,
    ...mismatches.map(comparison),
    error ? `<pre>${escapeMarkup(error.message)}</pre>` : '',
    lastScreen ? `<div class="pictures">${figure('The screen at that line', lastScreen)}</div>` : '',
  ].join('\n');
}

export function htmlReport(results: readonly TapeResult[], summary: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${REPORT_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Inkey test report</title>
<style>${STYLE}
</style>
<h1>Inkey test report</h1>
<p>${escapeMarkup(summary).replaceAll('\n', '<br>')}</p>
${results.filter(hasFailed).map(section).join('\n')}
</html>
`;
}
