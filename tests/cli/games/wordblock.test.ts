import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePuzzle, encodePuzzle } from '../../../roms-src/wordblock/file/code.ts';
import { inkey, scratchFolder } from '../support/inkey.ts';

const CODE = encodePuzzle('A café by the quay.');
const cwd = scratchFolder({
  plain: '\uFEFFA café by the quay.\r\n',
  mac: Buffer.from('A caf\x8e by the quay.\r', 'latin1'),
  polish: 'Wałęsa\tmet\n\nErdoğan',
  russian: 'Łódź\nЖук',
  mailed: CODE.replaceAll('\n', ' \r\n\r\n'),
  altered: CODE.replace(/\n./, '\nX'),
});
const wordblock = (...words) => inkey(['wordblock', ...words], { cwd });

test('a text is coded, checked without being shown, and played', async () => {
  expect(await wordblock('encode', 'plain', '-o', 'out')).toMatchObject({ code: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'out'), 'utf8')).toBe(CODE);
  const { code, stdout } = await wordblock('check', 'mailed');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^mailed: a sound puzzle of 5 words, 14 blocks, id [A-Z]{8}\n$/);
  const input = 'inkey-tape 1\nrom wordblock\ntype "e "\n';
  const played = await inkey(['replay', '-', '--json', '--file', 'out', '--option', 'open=out'], { cwd, input });
  expect(JSON.parse(played.stdout).state.shown).toBe('_ ___é __ __e ____.');
});

test('a guessed encoding is named, and a stated one obeyed', async () => {
  const guessed = await wordblock('encode', 'mac');
  expect(guessed.stdout).toBe(CODE);
  expect(guessed.stderr).toContain('read as MacRoman');
  const stated = await inkey(['wordblock', 'encode', '-', '--encoding', 'Mac-Roman'], {
    input: Buffer.from('caf\xe9', 'latin1'),
  });
  expect([decodePuzzle(stated.stdout), stated.stderr]).toEqual(['cafÈ', '']);
});

test('a text that the Mac cannot spell is coded as the nearest, and each change is told', async () => {
  const { stdout, stderr } = await wordblock('encode', 'polish');
  expect(decodePuzzle(stdout)).toBe('Walesa met\nErdogan');
  expect(stderr).toMatch(/“Walesa”, “Erdogan”\. Tabs became spaces\..*blank lines are left out/s);
});

test.each([
  [['check', 'altered'], 1, 'altered: this puzzle has been altered'],
  [['check', 'plain'], 2, 'plain: this is not a WORDBLOCK puzzle'],
  [['encode', 'russian', '-o', 'never'], 2, 'russian:2: the Mac has no character "Ж"'],
  [['encode', 'mailed', '-o', 'never'], 2, 'a coded puzzle already'],
  [['encode', 'plain', '-o', 'plain'], 2, 'this is the input too'],
  [['encode', 'plain', '--encoding', 'macromam'], 2, 'did you mean "macroman"?'],
])('%j exits with %i', async (words, code, message) => {
  expect(await wordblock(...words)).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'never'))).toBe(false);
});
