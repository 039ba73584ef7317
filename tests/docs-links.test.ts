import { expect, test } from 'vitest';
import { brokenLinksIn, PAGES } from './support/pages.ts';

test.for(PAGES)('the links in $path lead somewhere', ({ path }) => {
  expect(brokenLinksIn(path)).toEqual([]);
});
