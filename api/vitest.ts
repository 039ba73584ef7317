// `inkey/vitest`: importing it adds `toMatchScreen` to vitest's `expect`.

import { basename, dirname, join, relative, resolve } from 'node:path';
import { expect, type MatcherState } from 'vitest';
import { writeAtomically } from '../cli/io/files.ts';
import { compareWithPng, evidencePath, keepEvidence, refuseEvidenceName } from '../cli/pictures/compare.ts';
import { spellingOnDisk } from '../cli/pictures/names.ts';
import { TEXT_FILE } from '../cli/user-roms/text-files.ts';
import type { Driver, Picture } from './headless.ts';

declare module 'vitest' {
  // Vitest 4 and 5 give this different type parameters. Leaving them out agrees with both.
  interface Matchers {
    /** Holds a driver's screen, or a picture, against a PNG. The path starts from the test file's folder. */
    toMatchScreen(path: string): void;
  }
}

/** `all` under `vitest --update`, `none` in CI, and otherwise `new`. */
function updateMode({ snapshotState }: MatcherState): unknown {
  return Reflect.get(snapshotState, '_updateSnapshot');
}

type Modules = ReadonlyMap<string, { readonly exports?: { readonly default?: unknown } }>;

/** Without the plugin a game gets a text file's path in place of its text, and its picture would be wrong for good. */
function refuseTextAsPath(): void {
  const worker: { evaluatedModules?: { idToModuleMap?: Modules }; moduleCache?: Modules } | undefined = Reflect.get(
    globalThis,
    '__vitest_worker__',
  );
  for (const [id, { exports }] of worker?.evaluatedModules?.idToModuleMap ?? worker?.moduleCache ?? []) {
    if (!TEXT_FILE.test(id) || !String(exports?.default).endsWith(`/${basename(id)}`)) continue;
    const advice = "add textFiles() from 'inkey/vite' to the plugins in vitest.config.js";
    throw new TypeError(`importing ${basename(id)} gave its path, and not its text; ${advice}`);
  }
}

function pictureOf(received: Partial<Driver & Picture> | undefined): Picture {
  if (received?.picture) return received.picture();
  if (received?.pixels) return received as Picture;
  throw new TypeError('toMatchScreen needs a driver or a picture; was the promise from drive() awaited?');
}

expect.extend({
  toMatchScreen(received: Partial<Driver & Picture> | undefined, name: string) {
    if (this.isNot) throw new TypeError('toMatchScreen cannot follow .not');
    if (!/\.png$/i.test(name)) throw new TypeError('toMatchScreen needs a path that ends in .png');
    refuseTextAsPath();
    const path = relative('.', spellingOnDisk(resolve(dirname(this.testPath ?? join('.', 'test')), name)));
    refuseEvidenceName(path);

    const mismatch = compareWithPng(pictureOf(received), path);
    const mode = updateMode(this);
    const isAccepted = (mode === 'all' && !mismatch?.isPointer) || (mode === 'new' && mismatch?.status === 'missing');
    if (mismatch && isAccepted) writeAtomically(path, mismatch.actual);
    const failure = isAccepted ? undefined : mismatch;
    keepEvidence(path, failure);
    const evidence = evidencePath(path, failure?.diff ? 'diff' : 'actual');
    const advice =
      failure?.status === 'unreadable' ? '' : ` See ${evidence}; "vitest --update" accepts the new screen.`;
    return {
      pass: failure === undefined,
      message: () => `${path}: ${failure?.reason}.${advice}`,
    };
  },
});
