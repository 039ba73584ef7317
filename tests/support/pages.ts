import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SIGNATURE_BLOCK } from '../../scripts/reference/pages.ts';

/** The README and every page of the manual. */
export const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

/** A page's code blocks, apart from the reference's signatures. */
export const blocksOf = (text) =>
  Array.from(text.replace(SIGNATURE_BLOCK, '').matchAll(/^```([^\n]*)\n(.*?)^```/gms), ([, kind, body]) => ({
    kind,
    body,
  }));

function anchorsIn(path) {
  return (readFileSync(path, 'utf8').match(/^#+ .*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** The links and pictures on a page that lead to no file, or to no heading. */
export function brokenLinksIn(path) {
  const prose = readFileSync(path, 'utf8').replace(/```.*?```|`[^`\n]*`/gs, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  return broken.map(([link]) => `${path}: ${link}`);
}
