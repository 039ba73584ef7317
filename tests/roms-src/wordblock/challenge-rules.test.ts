import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invitationInFile, ownerOfFile } from '../../../emulator/challenge/invitation.ts';
import { toBytes, toFiles } from '../../../emulator/core/disk.ts';
import { InkeyError, Random } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { cipherOf, encodePuzzle, puzzleId } from '../../../roms-src/wordblock/file/code.ts';
import { puzzleInTerms, puzzleOf, termsOf } from '../../../roms-src/wordblock/file/terms.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { CHALLENGE_RULES as RULES } from '../../../roms-src/wordblock/rules/challenge.ts';
import { replay } from '../../../roms-src/wordblock/rules/moves.ts';
import { macHas } from '../../../roms-src/wordblock/rules/plain-text.ts';
import { ANSWERS } from '../../endurance/players/wordblock.ts';
import { playAtRandom } from './random-play.ts';

const BANANA = termsOf(puzzleOf('Fruit', 'Banana'));

describe('terms', () => {
  test('have one spelling for a puzzle that ships', () => {
    const text = ANSWERS.get('Puzzle 7');
    const spellings = ['v1 puzzle 7', `v1 ${puzzleId(text)}`, termsOf(puzzleOf('Mine', text))];
    for (const terms of spellings)
      expect(RULES.check(terms)).toMatchObject({ terms: 'v1 Puzzle 7', title: 'Puzzle 7' });
  });

  test('are one challenge under any title, and a title is one short line', () => {
    const checked = RULES.check(`${BANANA}\n\u202e${'x'.repeat(500)}`);
    expect(checked).toMatchObject({ id: RULES.check(BANANA).id, title: `The puzzle “Fruit ${'x'.repeat(25)}”` });
    expect(RULES.check(checked.terms)).toEqual(checked);
  });

  test('keep every character that the Mac has, and those of version 1 still open', () => {
    const everything = Array.from({ length: 0xfb03 }, (_, code) => String.fromCharCode(code)).filter(macHas);
    const text = everything.slice(2).join('').replace(/.{30}/g, '$&\n');
    const terms = termsOf(puzzleOf('All', text));
    expect([terms.slice(0, 2), puzzleInTerms(terms).text]).toEqual(['v2', text]);
    expect(RULES.check(`v1 code ${cipherOf(text)} All`).terms).toBe(terms);
  });

  test.each([
    ['Banana', 'not a WORDBLOCK puzzle'],
    ['v3 Puzzle 1', 'newer version'],
    ['v1 Puzzle 999', 'no such puzzle'],
    ['v1 code Banana', 'altered'],
    [BANANA.replace(/. Fruit/, ' Fruit'), 'altered'],
    [termsOf(puzzleOf('Drink', 'Café')).replace(/. Drink/, ' Drink'), 'altered'],
    [`v1 code ${'B'.repeat(70_000)}`, 'too long'],
  ])('are refused with a reason (%#)', (terms, reason) => {
    expect(() => RULES.check(terms)).toThrow(reason);
  });
});

describe('moves', () => {
  test.each([
    ['...x...', 920, 'solved with 920', '🟩×3 🟥 🟩×3'],
    ['A4.2.0.', 830, 'solved with 830', '🟨 🟩×3'],
    ['', -6, 'gave up, 6 blocks short', ''],
    ['AEIOUB', -3, 'failed, 3 blocks short', '🟨 🟨 🟨 🟨 🟨 🟨'],
  ])('%j score %i', (moves, points, summary, sketch) => {
    expect(RULES.score(BANANA, moves, [])).toEqual({ points, summary, sketch });
  });

  test.each([
    ['AA', 'bought already'],
    ['Xx', 'bought already'],
    ['b', 'a right guess as a miss'],
    ['.0.', 'no shut block'],
    ['.......', 'after the end'],
    ['3', 'neither a purchase nor a guess'],
    ['3A', 'neither a purchase nor a guess'],
    ['x'.repeat(50_000), 'more moves than'],
  ])('are refused with a reason (%#)', (moves, reason) => {
    expect(() => RULES.score(BANANA, moves, [])).toThrow(reason);
  });

  test('of any game play back to the same end, and any other text is scored or refused', () => {
    const text = ANSWERS.get('Puzzle 1');
    for (let seed = 0; seed < 30; seed++) {
      const { attempt, moves } = playAtRandom(text, new Random(seed), 3 + seed);
      expect(replay(text, moves).attempt).toEqual(attempt);
    }
    const isHandled = (moves) => {
      try {
        return Number.isInteger(RULES.score(BANANA, moves, []).points);
      } catch (error) {
        return error instanceof InkeyError;
      }
    };
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'AB.bx019 é\n') }), isHandled), { seed: 1 });
  });
});

test('only the very links that the first release shared are challenges', () => {
  const code = encodePuzzle('Banana');
  const of = (options, files = {}) => RULES.ofShare(options, toFiles(files));
  expect([of({ open: 'Puzzle 9' }), of({ open: 'Fruit' }, { Fruit: code })]).toEqual(['v1 Puzzle 9', BANANA]);
  const others = [
    of({}),
    of({ open: 'puzzle 9' }),
    of({ open: 'Puzzle 9', display: 'colour' }),
    of({ open: 'Fruit' }, { Fruit: code, More: code }),
    of({ open: 'Fruit' }, { Fruit: `${code}\n` }),
    of({ open: 'Fruit' }, { Fruit: 'Banana' }),
  ];
  expect(others.filter(Boolean)).toEqual([]);
});

describe('a file', () => {
  const TEXT = ANSWERS.get('Puzzle 2').toUpperCase();
  const CODE = encodePuzzle(TEXT);
  const open = (text) => invitationInFile(ownerOfFile(CATALOGUE, text.slice(0, 256)), 'Gift.puzzle', toBytes(text));

  test.each([
    ['as it was saved', CODE],
    ['on one line', CODE.replace(/\s/g, '')],
    ['quoted twice in a reply', `On Monday, Ann wrote:\r\n${CODE.replace(/^/gm, '> > ')}`],
    ['in a letter', `Dear Bob,\n\nCHECK THIS OUT\n\n${CODE}\n-- \nAnn`],
    ['as quoted-printable', CODE.replaceAll('\n', '=20\n').replace(/(\w{5} \w{2})(\w{3} )/g, '$1=\n$2')],
  ])('opens %s', async (_, text) => {
    const { title, challenge } = await open(text);
    expect([title, puzzleInTerms(challenge.terms).text]).toEqual(['The puzzle “Gift”', TEXT]);
  });

  test.each([
    ['a changed letter', CODE.replace(/\n./, '\nA')],
    ['no end', CODE.slice(0, 90)],
    ['no heading', CODE.slice(19)],
  ])('with %s is still claimed, and is said to be altered', async (_, text) => {
    await expect(open(text)).rejects.toThrow('altered or cut short');
  });

  test('that only holds a puzzle, as a tape may, is not claimed', () => {
    expect(wordblock.challenges.ownsFile(readFileSync('tests/tapes/wordblock/files.tape', 'utf8'))).toBe(false);
  });
});
