import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES } from './support/pages.ts';

test.for(PAGES)('the links in $path lead somewhere', ({ path, text }) => {
  const anchorsIn = (page) =>
    (readFileSync(page, 'utf8').match(/^#+ .*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = text.replace(/```.*?```|`[^`\n]*`/gs, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g);
  const broken = [...links].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
