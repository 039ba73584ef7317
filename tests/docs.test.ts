// Follows each page of the manual as a reader would. A code block that opens with a file's name in a comment is saved
// as that file, a whole tape with no name is replayed, and an `sh` block is run unless it is marked `not-run`.
// Every `ts` block must type-check against the built package, and run.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { drive } from '../api/headless.ts';
import { writeAtomically } from '../cli/io/files.ts';
import { scratchFolder } from './cli/support/inkey.ts';
import { linkPackages, shell, succeed } from './cli/support/project.ts';
import { blocksOf, PAGES } from './support/pages.ts';

/** These work in a checkout, and CI or the benchmarks run them. */
const FOR_A_CHECKOUT = /^(npm run (bench|endurance|build|lint)|npx (tsx|vite) )/;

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

describe('the TypeScript examples', () => {
  // The player's page quotes Inkey's own source. Each other page has a folder, so that an example can import another.
  const examples = PAGES.filter(({ path }) => !path.endsWith('player.md')).flatMap(({ path, text }) =>
    blocksOf(text)
      .filter(({ kind }) => kind === 'ts')
      .map(({ body }, at) => ({ file: `src/${path}/${fileNamedIn(body) ?? `example-${at + 1}.ts`}`, body })),
  );
  const cwd = scratchFolder({
    ...Object.fromEntries(examples.map(({ file, body }) => [file, body])),
    'package.json': '{"type":"module"}',
    'tsconfig.json': readFileSync('templates/typescript/tsconfig.json.in'),
  });
  linkPackages(cwd);

  test('type-check as a new project would, and use all that they import', async () => {
    await succeed('tsc --noUnusedLocals', { cwd });
  });

  const MACHINE_OF = { Zx81: 'zx81', Spectrum: 'spectrum', Psion: 'psion5', Mac: 'mac' };
  /** A file with a name is run by its page's commands, or by the example that imports it. */
  const runnable = examples.filter(({ body }) => !fileNamedIn(body));

  // One that exports `example` or `boot` is also switched on, and shown each screen that Enter leads to.
  test.for(runnable)('$file runs', async ({ file, body }) => {
    const outfile = join(cwd, `${file}.mjs`);
    await build({ entryPoints: [join(cwd, file)], outfile, bundle: true, format: 'esm', packages: 'external' });
    const { example, boot = (face) => ({ run: () => example(face), state: () => ({}), syncFields: [] }) } =
      await import(outfile);
    const machine = MACHINE_OF[/^export function\*? (?:example|boot)\(\w+: (\w+)/m.exec(body)?.[1]];
    if (!machine) return;
    const game = await drive({ id: 'example', title: 'Example', machine, revision: 1, load: async () => boot });
    for (let screen = 0; screen < 6; screen++) {
      game.wait(100).picture();
      expect(game.lines().join('\n'), 'an error report').not.toMatch(/^([5ABK]\/\d+|[5ABK] [A-Z].*, \d+:1)$/m);
      game.press('Enter');
    }
  });
});
