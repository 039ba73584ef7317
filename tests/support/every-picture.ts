// Every tape among the tests, drawn here, and the means to draw them in another engine.

import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { bundle } from './bundle.ts';
import { pictureDigests } from './picture-digests.ts';

const TESTS = new URL('..', import.meta.url);

/** After `code` has run, the expression `call` promises lines that should equal `expected`. */
export async function everyPicture(): Promise<{ code: string; call: string; expected: string[] }> {
  const names = readdirSync(TESTS, { recursive: true }).filter((name) => name.endsWith('.tape'));
  const tapes = names.map((name) => [name, readFileSync(new URL(name, TESTS), 'utf8')]);
  const code = await bundle(new URL('./picture-digests.ts', import.meta.url));
  const expected = await pictureDigests(tapes);
  expect(expected.length).toBeGreaterThan(tapes.length);
  return { code, call: `bundled.pictureDigests(${JSON.stringify(tapes)})`, expected };
}
