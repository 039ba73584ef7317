import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The README and every page of the manual. */
export const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
