import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRevisions } from '../../../emulator/index.ts';
import { replayed, toyRom } from '../../support/toy.ts';

const REVISIONS = defineRevisions({
  politeGreeting: { since: 2, what: 'The greeting is HELLO, not HI.' },
  farewell: { since: 3, what: 'It says BYE too.' },
});

const greeter = {
  ...toyRom((zx) => {
    const has = REVISIONS.at(zx.revision);
    zx.printAt(0, 0, `${has.politeGreeting ? 'HELLO' : 'HI'}${has.farewell ? ' BYE' : ''}`);
  }),
  revision: REVISIONS.newest,
};

test.each([
  ['revision 1', 'HI'],
  ['revision 2', 'HELLO'],
  ['revision 3', 'HELLO BYE'],
  ['', 'HELLO BYE'],
])('a tape that says "%s" gets the changes up to that revision', async (line, greeting) => {
  const deck = await replayed(`inkey-tape 1\nrom toy\n${line}\nwait 1`, [greeter]);
  expect(deck.lines()[0]).toBe(greeting);
});

test('a recording names the newest revision of its game, and the first of its machine unless the game names another', async () => {
  expect((await Deck.record(greeter)).tape()).toContain('\nrevision 3\nmachine-revision 1\n');
});

test('a game for a later machine than this one is refused', async () => {
  await expect(Deck.record({ ...greeter, machineRevision: 99 })).rejects.toThrow(
    /revision 99 of the ZX81.*newer Inkey/,
  );
});

test('with no changes, the newest revision is the first', () => {
  expect(defineRevisions({}).newest).toBe(1);
});

test.each([1, 0, 2.5])('a change cannot start at revision %d', (since) => {
  expect(() => defineRevisions({ early: { since, what: '' } })).toThrow('"early" needs a "since" of 2 or more');
});
