import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { addDays, checkDay, runOfDays } from '../../../emulator/challenge/day-counting.ts';
import {
  invitationInFile,
  invitationOfDay,
  invitationOnTape,
  invitationTo,
  ownerOfFile,
} from '../../../emulator/challenge/invitation.ts';
import { resultText, sentBy } from '../../../emulator/challenge/sending.ts';
import { mergeResults } from '../../../emulator/challenge/standings.ts';
import { ordinal } from '../../../emulator/challenge/wording.ts';
import { checkPersonName } from '../../../emulator/core/challenge.ts';
import { packLink, readLink } from '../../../emulator/deck/link.ts';
import { challengeLink, replayLink } from '../../../emulator/deck/sharing.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { DUEL_RULES, duel } from '../../support/duel.ts';
import { Friend } from '../../support/friend.ts';
import { notebook, replayed } from '../../support/toy.ts';

const invite = (terms, results = [], more = {}) => invitationTo(duel, { terms, results, ...more });
const friend = (name) => new Friend(duel, name);
const standings = ({ deck }) => deck.state().standings;
const header = (lines) => readTape(`inkey-tape 2\nrom duel\n${lines}`, 'test.tape', [duel]);

async function played(name, link, letters) {
  return (await friend(name).open(link)).play(`type "${letters}"`);
}

describe('a challenge between friends', () => {
  test('goes there with one result, and comes back with both', async () => {
    const ann = await played('Ann', await invite('alpha'), 'alp');
    const bob = await played('Bob', await ann.send(), 'axx');
    expect(standings(bob)).toEqual(['1 Ann 3', '2 You 1']);
    await ann.open(await bob.send());
    expect(standings(ann)).toEqual(['1 You 3', '2 Bob 1']);
    expect(cardsAmong(ann.deck.files)).toMatchObject([
      { title: 'Word 1', status: 'done', detail: '1st of 2, with 3', from: 'Bob', people: ['Bob'] },
    ]);
  });

  test('opened again, is where it was left; and only the first attempt counts', async () => {
    const link = await (await played('Ann', await invite('ALPHA'), 'alx')).send();
    const bob = await played('Bob', link, 'x');
    expect(cardsAmong(bob.deck.files)).toMatchObject([{ status: 'begun', detail: '2 to beat' }]);
    expect((await bob.open(link)).deck.state().moves).toBe('X');
    bob.play('type "xx"');
    (await bob.open(link)).play('type "alp"');
    expect(standings(bob)).toEqual(['1 Ann 2', '2 You 0']);
  });

  test('loses no result to an older link', async () => {
    const first = await (await played('Ann', await invite('ALPHA'), 'alp')).send();
    const second = await (await played('Bob', first, 'alx')).send();
    const cy = await played('Cy', second, 'alx');
    expect(standings(await cy.open(first))).toEqual(['1 Ann 3', '2 You 2', '2 Bob 2']);
  });

  test('brings the player their own result, on a disk that lacks it', async () => {
    const link = await (await played('Ann', await invite('ALPHA'), 'alp')).send();
    expect((await friend('Ann').open(link)).deck.state()).toMatchObject({ isPlayed: true, standings: ['1 You 3'] });
  });

  test('leaves an illegal result out, with the reason', async () => {
    const { challenge, leftOut } = await invite('ALPHA', [
      { id: 'a', name: 'Ann', moves: 'ALPHA' },
      { id: 'b', name: 'Bob', moves: 'A' },
    ]);
    expect(challenge.results.map(({ name }) => name)).toEqual(['Bob']);
    expect(leftOut).toEqual([{ name: 'Ann', reason: 'a round has at most three letters' }]);
  });

  test('carries twelve results at most, and always the sender’s', async () => {
    const results = Array.from({ length: 12 }, (_, at) => ({ id: `p${at}`, name: 'Pat', moves: 'ALP' }));
    const { challenge } = await sentBy(duel, { terms: 'ALPHA', results, moves: 'XXX' }, { id: 'me', name: 'Me' });
    expect([challenge.results.length, challenge.results.at(-1).id]).toEqual([12, 'me']);
  });

  test('is summed up for a chat with no letter of the word', async () => {
    const bob = await played('Bob', await (await played('Ann', await invite('ALPHA'), 'alp')).send(), 'axl');
    await bob.send();
    expect(resultText(bob.sent, 'LINK')).toBe('Duel: Word 1\n1. Ann: found 3\n2. Bob: found 2\n#.#\nLINK');
  });

  test('that is damaged on the disk is set aside, and can be had from its link again', async () => {
    const invitation = await invite('ALPHA');
    const ann = await played('Ann', invitation, 'a');
    ann.deck.dropFile(`challenges/${invitation.id}`, new TextEncoder().encode('{"inkey":1,"data":{"terms":"NO"}}'));
    await ann.open(invitation);
    expect([ann.deck.state().word, ann.deck.files.has(`challenges/${invitation.id}.aside`)]).toEqual(['ALPHA', true]);
  });
});

test('results merge to the same twelve in any order, and any number at a time', () => {
  const result = fc.record({
    id: fc.nat(19).map(String),
    name: fc.constantFrom('Ann', 'Bob'),
    moves: fc.string({ unit: fc.constantFrom('A', 'X'), maxLength: 4 }),
  });
  const merge = (results) => mergeResults(DUEL_RULES, 'ALPHA', results).results;
  fc.assert(
    fc.property(fc.array(fc.array(result, { maxLength: 12 }), { maxLength: 6 }), (links) => {
      const oneByOne = links.reduceRight((known, link) => merge(known.concat(link)), []);
      expect(oneByOne).toEqual(merge(links.flat()));
    }),
  );
});

describe('a replay', () => {
  async function afterTwoChallenges() {
    const ann = await played('Ann', await invite('BRAVO', [{ id: 'b', name: 'Bob', moves: 'BRA' }]), 'xxx');
    await ann.open(await invite('ALPHA', [{ id: 'c', name: 'Cy', moves: 'A' }]));
    return ann.play('type "x"');
  }

  test('says whose names it carries and what it spoils, and holds no other challenge', async () => {
    const ann = await afterTwoChallenges();
    ann.deck.swapFile('scores', undefined);
    const link = replayLink(ann.deck);
    expect([link.names, link.spoils]).toEqual([['Ann', 'Cy'], ['Word 1']]);
    expect(link.tape).not.toMatch(/Bob|"BRA\\"/);
    expect((await replayed(link.tape, [duel])).state()).toEqual(ann.deck.state());
  });

  test('of the list holds its names, and still no other challenge', async () => {
    const ann = (await (await afterTwoChallenges()).switchOn()).play('type "l"\nexpect "WORD 2 2ND OF 2"');
    const { names, spoils, carries } = replayLink(ann.deck);
    expect([names.toSorted(), spoils]).toEqual([['Bob', 'Cy'], []]);
    expect(carries.filter((name) => !name.endsWith('.card'))).toEqual(['scores']);
  });
});

describe('what opens as a challenge', () => {
  test.each([
    ['a challenge alone', 'challenge alpha', 'Word 1'],
    ['exactly what a share wrote', 'revision 1\noption word bravo', 'Word 2'],
    ['a share with a file slipped in', 'option word bravo\nfile scores "[]"', undefined],
    ['a share with a seed', 'seed 4\noption word bravo', undefined],
    ['a share that the game would refuse', 'option word nonsense', undefined],
    ['a challenge with a file slipped in', 'challenge alpha\nfile scores "[]"', undefined],
    ['a replay of a challenge', 'challenge alpha\npress A', undefined],
    ['an empty header', '', undefined],
  ])('%s', async (_, lines, title) => {
    expect((await invitationOnTape(header(lines)))?.title).toBe(title);
  });

  test('a file, by its content', async () => {
    expect([ownerOfFile([notebook, duel], 'duel charm'), ownerOfFile([notebook, duel], 'hello')]).toEqual([
      duel,
      undefined,
    ]);
    expect((await invitationInFile(duel, 'x', new TextEncoder().encode('duel charm\n'))).title).toBe('Word 3');
  });

  test.each([
    ['result a Ann ALP', 'test.tape:3: "result" needs a "challenge" line before it'],
    [
      `challenge alpha\n${'result a Ann A\n'.repeat(13)}`,
      'test.tape:16: too many: a challenge holds at most 12 results',
    ],
    ['challenge alpha\nfrom a "\\u202eAnn"', 'cannot be a name'],
    ['challenge alpha\nfrom ../x Ann', "cannot be a player's id"],
    ['challenge alpha\nday 25/12/2026', 'write the year first'],
  ])('a bad header is refused: %s', (lines, message) => {
    expect(() => header(lines)).toThrow(message);
  });

  test('a challenge link that holds anything more is refused', () => {
    const link = packLink('inkey-tape 2\nrom duel\nchallenge alpha\nfile scores "[]"', 'challenge');
    expect(() => readLink(link, [duel])).toThrow('it holds something else');
  });
});

describe('a link', () => {
  const anyLink = fc.string().map((comment) => packLink(`inkey-tape 1\nrom duel\n# ${comment}\n`));

  test('always ends in a letter or a digit, and opens', () => {
    fc.assert(
      fc.property(anyLink, (link) => /[a-z0-9]$/i.test(link) && readLink(link, [duel]).headerOnly),
      { numRuns: 2000 },
    );
  });

  test.each([
    (link) => `https://example.org/inkey/?fbclid=abc#${link}`,
    (link) => `https://example.org/#${link}?utm_source=chat&utm_medium=x`,
    (link) => `https://example.org/#${link}&fbclid=1#.Xy12`,
    (link) => `Duel: Word 1\nAnn: found 3\nhttps://example.org/#${link}\nBeat that`,
    (link) => `_https://example.org/#${link}_`,
    (link) => `<https://example.org/#${link.slice(0, 30)}\r\n${link.slice(30)}>.`,
    (link) => `https://out.example/?url=https%3A%2F%2Fexample.org%2F%23${link.replace('=', '%3D')}&h=1`,
  ])('survives %s', async (wrap) => {
    const { fragment } = challengeLink(await invite('ALPHA'));
    expect(readLink(wrap(fragment), [duel]).header.challenge.terms).toBe('ALPHA');
  });
});

describe('the challenge of the day', () => {
  test('can be any day’s up to today', async () => {
    expect((await invitationOfDay(duel, '2026-12-1', '2026-12-25')).challenge).toMatchObject({
      terms: 'BRAVO',
      day: '2026-12-01',
    });
    await expect(invitationOfDay(duel, '2026-12-26', '2026-12-25')).rejects.toThrow('not out yet');
    await expect(invitationOfDay(notebook, '2026-12-25', '2026-12-25')).rejects.toThrow('has no challenge of the day');
  });

  test('cannot be faked by a link', async () => {
    expect((await invite('ALPHA', [], { day: '2026-12-01' })).challenge.day).toBeUndefined();
  });

  test('makes a run of days, which today does not break until it is over', () => {
    const cards = ['2024-02-27', '2024-02-29', '2024-03-01'].map((day) => ({ day, status: 'done' }));
    cards.push({ day: '2024-02-28', status: 'begun' });
    expect(['2024-03-01', '2024-03-02', '2024-03-03'].map((today) => runOfDays(cards, today))).toEqual([2, 2, 0]);
    expect([addDays('2027-01-01', -1), checkDay('2026/1/2')]).toEqual(['2026-12-31', '2026-01-02']);
  });
});

test('names are tidied, and must be short and visible', () => {
  expect(checkPersonName('  Zoe\u0308   B ')).toBe('Zoë B');
  for (const name of ['', ' ', '\u200d', 'Thirteen long', 'a\u0007'])
    expect(() => checkPersonName(name)).toThrow('1 to 12');
});

test('places are said in English', () => {
  expect([1, 2, 3, 4, 11, 12, 13].map(ordinal)).toEqual(['1st', '2nd', '3rd', '4th', '11th', '12th', '13th']);
});
