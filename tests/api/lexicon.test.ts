import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../api/lexicon.ts';
import { compileRom } from '../../cli/user-roms/compile.ts';
import { inkey, scratchFolder } from '../cli/support/inkey.ts';

test('a word is found in either case, and with accents', async () => {
  const { has, isCommon, isCoarse, begins } = await loadLexicon(2);
  const words = ['House', 'café', 'zymurgy', 'crap', 'hous', 'ice cream', ''];
  expect(words.filter(has)).toEqual(['House', 'café', 'zymurgy', 'crap']);
  expect(['House', 'zymurgy', 'crap', 'hous'].filter(isCommon)).toEqual(['House']);
  expect(words.filter(isCoarse)).toEqual(['crap']);
  expect(['hous', 'hx'].filter(begins)).toEqual(['hous']);
});

test('a game gets the version that it names, and has to name one', async () => {
  const [first, second] = await Promise.all([1, 2].map(loadLexicon));
  expect([first.has('intro'), second.has('intro')]).toEqual([false, true]);
  expect(second.words().slice(0, 3)).toEqual(['AA', 'AAH', 'AAHED']);
  await expect(loadLexicon()).rejects.toThrow('as in loadLexicon(2)');
  await expect(loadLexicon(3)).rejects.toThrow('no version 3; the newest is 2');
});

const romThatLoads = (words, imports = '') => `import { defineRom } from 'inkey'; ${imports}
  export default defineRom({ id: 'own', title: 'Own', machine: 'zx81', revision: 1, async load() {
    const words = ${words};
    return () => ({ *run() {}, state: () => ({ known: words.has('quiz') }), syncFields: [] });
  } });`;
const cwd = scratchFolder({
  'with.ts': romThatLoads('await loadLexicon(2)', "import { loadLexicon } from 'inkey/lexicon';"),
  'without.ts': romThatLoads('new Set()'),
});

test('a game under --rom can import it', async () => {
  const input = 'inkey-tape 1\nrom own\nexpect-state known true';
  expect(await inkey(['replay', '-', '--rom', 'with.ts'], { cwd, input })).toMatchObject({ code: 0, stderr: '' });
});

test('in a browser, only a game that imports it carries the words and their credit', async () => {
  expect(await compileRom(join(cwd, 'with.ts'), 'browser')).toContain('Words from SCOWL');
  expect(await compileRom(join(cwd, 'without.ts'), 'browser')).not.toContain('Words from SCOWL');
});
