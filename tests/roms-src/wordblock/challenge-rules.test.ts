import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invitationInFile, invitationTo, ownerOfFile } from '../../../emulator/challenge/invitation.ts';
import { toBytes, toFiles } from '../../../emulator/core/disk.ts';
import { challengeLink } from '../../../emulator/deck/sharing.ts';
import { InkeyError, Random } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { encodePuzzle, puzzleId } from '../../../roms-src/wordblock/file/code.ts';
import { puzzleInTerms, puzzleOf, termsOf } from '../../../roms-src/wordblock/file/terms.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { ALPHABET, begin, buy, guess, letterOf, statusOf } from '../../../roms-src/wordblock/rules/attempt.ts';
import { CHALLENGE_RULES as RULES } from '../../../roms-src/wordblock/rules/challenge.ts';
import { replay } from '../../../roms-src/wordblock/rules/moves.ts';
import { MoveLog } from '../../../roms-src/wordblock/state/move-log.ts';
import { ANSWERS } from '../../endurance/players/wordblock.ts';

const BANANA = termsOf(puzzleOf('Fruit', 'Banana'));

/** Plays to the end, jumping to any block at one move in four, with a miss or a purchase now and then. */
function playAtRandom(text, random, slips = 20) {
  const log = new MoveLog(text, '');
  let attempt = begin(text);
  while (statusOf(attempt) === 'playing') {
    const block = (random.int(4) > 0 && attempt.sequence?.next) || random.pick(attempt.shut);
    const answer = letterOf(text[block]);
    const letter = random.int(slips)
      ? answer
      : random.pick([...ALPHABET].filter((each) => !attempt.bought.includes(each)));
    const buys = random.int(5 * slips) === 0;
    log.add(attempt, buys ? { kind: 'buy', letter } : { kind: letter === answer ? 'right' : 'wrong', letter, block });
    attempt = buys ? buy(attempt, letter) : guess(attempt, letter, block);
  }
  return { attempt, moves: log.moves };
}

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

  test.each([
    ['Banana', 'not a WORDBLOCK puzzle'],
    ['v2 Puzzle 1', 'newer version'],
    ['v1 Puzzle 999', 'no such puzzle'],
    ['v1 code Banana', 'altered'],
    [BANANA.replace(/. Fruit/, ' Fruit'), 'altered'],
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
    ['x'.repeat(30_000), 'more moves than'],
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

  test('of two players, who jump about a full screen, keep a link under 2,000 characters', async () => {
    const random = new Random(1);
    const word = () => Array.from({ length: 8 }, () => random.pick([...'abcdefghijklmnopqrstuvwxyzéü'])).join('');
    const text = Array.from({ length: 44 }, word).join(' ');
    const results = ['Bartholomew1', 'Wilhelmina22'].map((name) => ({
      id: name.toLowerCase(),
      name,
      moves: playAtRandom(text, random, 40).moves,
    }));
    const terms = termsOf(puzzleOf('A long title for a long puzzle', text));
    const invitation = await invitationTo(wordblock, { terms, results, from: results[0] });
    expect(invitation.standings.map(({ points }) => points > 0)).toEqual([true, true]);
    expect(challengeLink(invitation).fragment.length).toBeLessThan(1950);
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
