// What the package exports must be kept for good, so all of it has to be in the reference, with an example.
// tests/docs.test.ts compiles and runs those examples.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Reference } from '../../scripts/reference/pages.ts';
import { blocksOf } from '../support/pages.ts';

const reference = new Reference();
const EXAMPLES = [...reference.pages.values()].flatMap(blocksOf).map(({ body }) => body);
const EXPORTS = [...reference.entryPoints].flatMap(([entry, { exports }]) =>
  Array.from(exports, ([name, { declaration }]) => ({ entry, name, declaration })),
);
/** How to find the uses of each face. The examples call both Sinclairs `zx`. */
const FACES = {
  Machine: /\b(?:machine|zx|psion|mac)\.(\w+)/g,
  Zx81: /(?<=Zx81\b.*)\bzx\.(\w+)/gs,
  Spectrum: /(?<=Spectrum\b.*)\bzx\.(\w+)/gs,
  Psion: /\bpsion\.(\w+)/g,
  Mac: /\bmac\.(\w+)/g,
};

test.for([...reference.pages])('the signatures in %s are those of the build', ([path, text]) => {
  expect(readFileSync(path, 'utf8'), 'Run "npm run reference"').toBe(text);
});

test('every export has its signature, with every member of a class', () => {
  const missing = EXPORTS.flatMap(({ entry, name, declaration }) => {
    const shown = reference.shown.get(declaration);
    const members = reference.usableMembers(declaration).filter((member) => !shown?.has(member.name));
    return shown ? members.map((member) => `${name}.${member.name}`) : `${name} from ${entry}`;
  });
  expect(missing, 'Name each in a comment in docs/reference/, and run "npm run reference"').toEqual([]);
});

test('every export is imported by an example', () => {
  const imported = new Set(
    EXAMPLES.flatMap((body) => [...body.matchAll(/^import (?:type )?(?:\{([^}]*)\} from )?'(inkey[^']*)'/gm)]).flatMap(
      ([, names, entry]) => {
        const { exports } = reference.entryPoints.get(entry);
        // An import with no names is for what the module does by itself, as the matcher's is.
        return (names?.match(/\w+/g) ?? [...exports.keys()]).map((name) => exports.get(name)?.declaration);
      },
    ),
  );
  const unused = EXPORTS.filter(({ declaration }) => !imported.has(declaration));
  expect(unused.map(({ entry, name }) => `${name} from ${entry}`)).toEqual([]);
});

test.for(Object.entries(FACES))('every member of %s is used by an example, unless it is deprecated', ([face, use]) => {
  const used = new Set(EXAMPLES.flatMap((body) => Array.from(body.matchAll(use), ([, member]) => member)));
  const members = reference.usableMembers(EXPORTS.find(({ name }) => name === face).declaration);
  const unused = members.filter(({ name, text }) => !used.has(name) && !text.includes('@deprecated'));
  expect(unused.map(({ name }) => name)).toEqual([]);
});
