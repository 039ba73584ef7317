import { expect, test } from 'vitest';
import { hasPresses, looksLikeTape, optionsOnTape } from '../../../emulator/tape/questions.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { notebook } from '../../support/toy.ts';

const HEADER = 'inkey-tape 1\nrom toy\n';

test.each([
  ['wait 1\nkey-down a', true],
  ['button-down left', true],
  ['  TYPE "a"', true],
  ['click "OK"', true],
  ['drag 1 1 to 2 2', true],
  ['move 1 1\nsuspend\n# key-down a\nexpect "key-down a"', false],
  ['"damaged', false],
])('whether %j has presses is %s', (body, answer) => {
  expect(hasPresses(HEADER + body)).toBe(answer);
});

test("a tape's options are those of its header, and a damaged one has none", () => {
  expect(optionsOnTape(`${HEADER}OPTION Page "03" # third\nwait 1`, notebook)).toEqual({ page: '3' });
  expect(optionsOnTape('option page 3', notebook)).toEqual({});
});

test('a tape is recognised under a comment, and a mention of one is not', () => {
  expect([`# Mine\n ${HEADER}`, `Start with ${HEADER}`].map(looksLikeTape)).toEqual([true, false]);
});

test.each([
  ['inky-tape 1', 'did you mean "inkey-tape"?'],
  ['inkey-tape one', 'the version must be a whole number'],
  ['Dear Ada,', 'this is not an Inkey tape'],
  ['wait inkey-tape', 'this is not an Inkey tape'],
])('a file that starts with %j is told: %s', (line, reason) => {
  expect(() => readTape(line, 'test.tape', [notebook])).toThrow(reason);
});
