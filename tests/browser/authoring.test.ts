// The author's loop under `inkey serve`: saving a file replays to the same place, and errors show where they are.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inPackage } from '../../cli/installation.ts';
import { scratchFolder, start } from '../cli/support/inkey.ts';
import { inBrowser, newProfile } from './support/index.ts';

const ROM = `import { defineRom } from 'inkey';
export default defineRom({ id: 'tally', title: 'Tally', machine: 'zx81', revision: 1,
  load: async () => (await import('./game.ts')).boot });
`;

// It is always at rest, and keeps nothing on its disk, so an autosave alone would lose everything.
const GAME = `import heading from './heading.txt';

export function boot(zx) {
  const draw = zx.random.int(1e6);
  let total = 0;
  function* run() {
    for (;;) {
      zx.printAt(0, 0, heading.trim(), ' ', total, '  ');
      const key = yield* zx.nextKey();
      total += Number(key);
    }
  }
  return { run, atRest: () => true, state: () => ({ total, draw }), syncFields: ['total'] };
}
`;

async function serve(files) {
  const cwd = scratchFolder(files);
  const server = start(process.execPath, [inPackage('dist/cli/inkey.cjs'), 'serve', '--port', '0'], { cwd });
  const game = await (await newProfile()).visit(await server.address());
  const edit = (name, from, to) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), 'utf8').replace(from, to));
  const overlay = game.page.locator('.author-error');
  return {
    game,
    overlay,
    edit,
    async reloadAfter(...change) {
      const loaded = game.page.waitForEvent('load');
      edit(...change);
      await loaded;
      await game.ready();
    },
    async expectError(place, reason, code) {
      await overlay.getByRole('heading', { name: place, exact: true }).waitFor();
      await overlay.locator('.reason', { hasText: reason }).waitFor();
      expect(await overlay.locator('mark').textContent()).toContain(code);
    },
  };
}

inBrowser('an author', () => {
  test('keeps their place through edits, errors and crashes', async () => {
    const { game, overlay, edit, reloadAfter, expectError } = await serve({
      'package.json': '{ "inkey": { "roms": ["src/rom.ts"] } }',
      'src/rom.ts': ROM,
      'src/game.ts': GAME.replace('let total = 0', 'let total = = 0'),
      'src/heading.txt': 'TOTAL\n',
    });
    await expectError('src/game.ts:5', 'Unexpected "="', 'let total = = 0');
    await reloadAfter('src/game.ts', '= = 0', '= 0');
    await game.until('TOTAL 0');
    await game.press('1', '2');
    await game.until('TOTAL 3');
    await game.wait(2);
    await game.use('Pause');
    const [frame, { draw }] = [await game.frame(), await game.state()];
    // Any new tape would now have another seed.
    await game.page.context().addInitScript('crypto.getRandomValues = (array) => array.fill(2)');
    const expectPlace = async (text, total) => {
      await game.until(text);
      expect([await game.frame(), await game.state(), await game.mode()]).toEqual([frame, { total, draw }, 'own']);
      expect([await game.notices(), await overlay.isVisible()]).toEqual(['', false]);
    };

    await reloadAfter('src/heading.txt', 'TOTAL', 'SCORE');
    await expectPlace('SCORE 3', 3);
    await reloadAfter('src/game.ts', '+= Number(key)', '+= 10 * Number(key)');
    await expectPlace('SCORE 30', 30);

    edit('src/game.ts', '\n\nexport', '\nthrow new Error("<b>too soon</b>");\nexport');
    await expectError('src/game.ts:2', '<b>too soon</b>', 'throw');
    edit('src/game.ts', /throw .*/, '');
    await overlay.waitFor({ state: 'hidden' });
    await expectPlace('SCORE 30', 30);

    await reloadAfter('src/game.ts', 'total += 10', "if (key === '2') key.no.such();\n      total += 10");
    await expectError('src/game.ts:10', 'stopped with a fault', 'key.no.such()');
    await reloadAfter('src/game.ts', "key === '2'", "key === '7'");
    await expectPlace('SCORE 30', 30);

    await game.press('7');
    await expectError('src/game.ts:10', 'stopped with a fault', 'key.no.such()');
    await reloadAfter('src/game.ts', 'key.no.such()', 'total++');
    await game.until('SCORE 101');

    await game.page.getByRole('slider').fill(String(frame - 1));
    await game.until('SCORE 30');
    await reloadAfter('src/heading.txt', 'SCORE', 'POINTS');
    await game.until('POINTS 30');
    await expect.poll(game.frame).toBe(frame - 1);
    await game.use('To the end');
    await game.until('POINTS 101');
  });

  test('of a BASIC listing does too', async () => {
    const { game, overlay, edit, reloadAfter, expectError } = await serve({
      'package.json': '{ "inkey": { "programs": ["twice.bas"], "machine": "zx81" } }',
      'twice.bas': '# Twice\n10 PRINT "A NUMBER?"\n20 INPUT N\n30 PRINT "THAT MAKES ";N*K\n',
    });
    await game.until('A NUMBER?');
    await game.type('21\n');
    await expectError('twice.bas:4', '2/30', 'N*K');
    edit('twice.bas', 'N*K', 'N*');
    await expectError('twice.bas:4', /^(?!2\/30)/, 'N*');
    await reloadAfter('twice.bas', 'N*', 'N*2');
    await game.until('THAT MAKES 42');
    expect(await overlay.isVisible()).toBe(false);
  });
});
