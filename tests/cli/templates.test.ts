// The games that `inkey new` starts from.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inPackage } from '../../cli/installation.ts';
import { MACHINES } from '../../emulator/host.ts';

test.for(Object.values(MACHINES))('a new $id game names the newest revision of its machine', ({ id, revision }) => {
  const path = `templates/${id}/src/rom.ts`;
  const [, named] = /^ +machineRevision: (\d+),$/m.exec(readFileSync(inPackage(path), 'utf8')) ?? [];
  expect(Number(named), `Set machineRevision to ${revision} in ${path}`).toBe(revision);
});
