// Code written against the first release must compile and run against this build. api/README.md says what is there.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/support/inkey.ts';
import { linkPackages, succeed } from '../cli/support/project.ts';

const FOLDER = 'tests/frozen/api';
const FILES = new Map(
  readdirSync(FOLDER, { recursive: true })
    .filter((name) => name !== 'README.md' && statSync(join(FOLDER, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort()
    .map((name) => [name, readFileSync(join(FOLDER, name))]),
);

const cwd = scratchFolder({
  ...Object.fromEntries(Array.from(FILES, ([name, bytes]) => [name.replace(/\.frozen$/, ''), bytes])),
  'package.json': '{"type":"module"}',
  'answer.js': `import { useEverything } from './uses/main.ts';
    console.log(JSON.stringify(await useEverything()));`,
});
linkPackages(cwd);

test('the frozen code is as it was written', () => {
  const hash = createHash('sha256');
  for (const [name, bytes] of FILES) hash.update(name).update(bytes);
  expect(hash.digest('hex'), `Undo the change to ${FOLDER}, and keep the API that it uses`).toBe(
    'dbc4ef819619cae2b493a6408796c4e748f76a440324f0c291aecfdd04345d67',
  );
});

// The compiler refuses an import that is not used, so a name that is imported is a name that is used.
test.for(Object.entries(JSON.parse(FILES.get('exports.json'))))('every export of %s has a use', ([module, names]) => {
  const entry = module === 'index' ? 'inkey' : `inkey/${module}`;
  const [, list] = new RegExp(`import {([^}]*)} from '${entry}'`).exec(FILES.get(`uses/${module}.ts`));
  const imported = new Set(list.match(/\w+/g));
  expect(names.filter((name) => !imported.has(name))).toEqual([]);
});

test('the starters and the uses compile against the built types', async () => {
  await succeed('tsc', { cwd });
  await succeed('tsc --ignoreConfig --noEmit --strict --skipLibCheck --module preserve matcher.ts', { cwd });
});

test('the uses get the answers that the release gave', async () => {
  await build({ configFile: false, root: cwd, logLevel: 'warn', ssr: { external: true }, build: { ssr: 'answer.js' } });
  // A result may gain a field, but not lose or change one.
  expect(JSON.parse(await succeed('node dist/answer.js', { cwd }))).toMatchObject(
    JSON.parse(FILES.get('answers.json')),
  );
});

test.for(['zx81', 'spectrum', 'psion5', 'mac'])('the %s starter passes its test', async (machine) => {
  const report = await succeed('inkey test --rom src/rom.ts', { project: cwd, cwd: join(cwd, 'starters', machine) });
  expect(report).toContain('Tapes: 1 passed\nPictures: 2 matched');
});
