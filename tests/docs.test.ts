// Follows each page of the manual as a reader would. A code block that opens with a file's name in a comment is saved
// as that file, a whole tape with no name is replayed, and an `sh` block is run unless it is marked `not-run`.
// On a machine's page, a `ts` block is the body of a program, which must type-check and run.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtomically } from '../cli/io/files.ts';
import { scratchFolder } from './cli/support/inkey.ts';
import { linkPackages, shell, succeed } from './cli/support/project.ts';
import { PAGES } from './support/pages.ts';

/** These work in a checkout, and CI or the benchmarks run them. */
const FOR_A_CHECKOUT = /^(npm run (bench|endurance|build|lint)|npx (tsx|vite) )/;

const blocksOf = (text) =>
  Array.from(text.matchAll(/^```([^\n]*)\n(.*?)^```/gms), ([, kind, body]) => ({ kind, body }));
const fileNamedIn = (body) => /^(?:\/\/|#) ([\w/.-]+\.\w+)\n/.exec(body)?.[1];

async function follow(line, where) {
  const command = line.replace(/\s+#.*/, '').replace(/^npm run (-s )?inkey --/, 'inkey');
  if (command.startsWith('cd ')) where.cwd = join(where.cwd, command.slice(3));
  // tests/browser/package.test.ts does the real install.
  else if (command === 'npm install') linkPackages(where.cwd);
  else if (/^(npm start|inkey serve)/.test(command)) {
    const { start } = command === 'npm start' ? JSON.parse(readFileSync(join(where.cwd, 'package.json'))).scripts : {};
    const server = shell(`exec ${start ?? command} --port 0`, where);
    expect((await fetch(await server.address())).ok).toBe(true);
    server.child.kill();
  } else if (/^inkey play|--watch/.test(command)) {
    // Everything but the terminal is checked before this refusal. The rest is tested under tmux.
    expect((await shell(command, where).ended).stderr).toContain('needs a terminal');
  } else if (!FOR_A_CHECKOUT.test(command)) await succeed(command, where);
}

const withExamples = PAGES.filter(({ text }) => blocksOf(text).some(({ kind }) => kind === 'sh' || kind === 'tape'));

test.for(withExamples)('the examples in $path work', async ({ text }) => {
  const project = scratchFolder();
  const where = { project, cwd: project };
  linkPackages(project);
  for (const { kind, body } of blocksOf(text)) {
    const file = fileNamedIn(body);
    if (file) writeAtomically(join(where.cwd, file), body);
    else if (kind === 'tape' && body.includes('inkey-tape')) {
      writeAtomically(join(where.cwd, 'example'), body);
      await succeed('inkey replay example', where);
    } else if (kind === 'sh') for (const line of body.trim().split('\n')) await follow(line, where);
  }
});

const FACES = { zx81: 'zx', spectrum: 'zx', psion5: 'psion', mac: 'mac' };
const PROGRAMS = Object.keys(FACES).flatMap((machine) => {
  const blocks = blocksOf(PAGES.find(({ path }) => path.endsWith(`machines/${machine}.md`))?.text ?? '');
  return blocks.filter(({ kind }) => kind === 'ts').map(({ body }) => ({ machine, body }));
});

test.for(PROGRAMS)('a program on the page of the $machine works', async ({ machine, body }) => {
  const [common, own] = [await import('../api/index.ts'), await import(`../api/${machine}.ts`)].map(Object.keys);
  const cwd = scratchFolder({
    'rom.ts': `import { ${common.filter((name) => !own.includes(name))}, type Program } from 'inkey';
      import { ${own} } from 'inkey/${machine}';
      export default defineRom({
        id: 'example', title: 'Example', machine: '${machine}', revision: 1,
        load: async () => (${FACES[machine]}) => ({ *run(): Program { ${body} }, state: () => ({}), syncFields: [] }),
      });`,
  });
  linkPackages(cwd);
  await succeed('tsc --noEmit --strict --target es2023 --lib es2023 --module preserve rom.ts', { cwd });
  await succeed('inkey shot --rom rom.ts --at 1s -o example.png', { cwd });
});
