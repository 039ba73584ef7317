import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { invitationOfDay, invitationTo } from '../../../emulator/challenge/invitation.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { Random } from '../../../emulator/index.ts';
import { decodeText, encodeText } from '../../../emulator/text/encoding.ts';
import { sild } from '../../../roms-src/sild/rom.ts';
import { NO_RECORDS } from '../../../roms-src/sild/rules/records.ts';
import { FIRSTS_KEPT, firstAttemptFile } from '../../../roms-src/sild/saves.ts';
import { makeMischief } from '../../endurance/mischief.ts';
import { lookAt, Monkey } from '../../endurance/monkey.ts';
import { player } from '../../endurance/players/sild.ts';
import { Friend } from '../../support/friend.ts';
import { WAYS, winningMoves } from './moves.ts';

const LOSE = `type "${'1t'.repeat(38)}2t3t"`;
const OWN = { options: { level: 'hard', deal: '8802' } };
const ANN = { id: 'ann', name: 'Ann' };

const friend = (name: string) => new Friend(sild, name);
const fromAnn = (terms = '1 hard 8802') =>
  invitationTo(sild, { terms, from: ANN, results: [{ ...ANN, moves: '1t 2t' }] });
const results = ({ deck }: Friend) => deck.state().challenge.results.map(({ name, points }) => `${name} ${points}`);
const saved = ({ deck }: Friend, name: string) => JSON.parse(decodeText(deck.files.get(name), name)).data;

/** Makes the moves of the solution, from wherever they had got to. */
function solve(who: Friend, upTo?: number) {
  const { level, deal, piecesLeft } = who.deck.state();
  const moves = winningMoves(level, deal).slice(40 - piecesLeft, upTo);
  return who.play(moves.flatMap(([move, position]) => WAYS.mouse(move, position)).join('\n'));
}

test('a deal goes there and back, and both see both results', async () => {
  const ann = solve(await friend('Ann').switchOn(OWN));
  const { score } = ann.deck.state();
  expect(ann.deck.currentGame()).toMatchObject({ title: 'Hard deal 8802', outcome: `won with ${score}` });
  const bob = await friend('Bob').open(await ann.play('click "Send"').send());
  bob.play(`expect "Ann challenges you!"\nexpect "${score}"\nclick "Start"\n${LOSE}\nexpect "Ann beats you"`);
  await ann.open(await bob.play('click "Results"\nclick "Send"').send());
  expect(results(ann)).toEqual([`You ${score}`, 'Bob -40']);
  expect(results(bob)).toEqual([`Ann ${score}`, 'You -40']);
  bob.play(
    'click "Watch"\nwait 60s\nexpect "Ann won with"\nexpect-state status "won"\nclick "Done"\nexpect "You are 2nd of 2"',
  );
});

test.each([
  [['Ann'], 'You tie with Ann!'],
  [['Ann', 'Cy'], 'A 3-way tie for first!'],
])('a tie with %j says %j', async (names, verdict) => {
  const { moves } = solve(await friend('Ann').switchOn(OWN)).deck.shares()[0].challenge;
  const tied = names.map((name) => ({ id: name.toLowerCase(), name, moves }));
  const bob = await friend('Bob').open(await invitationTo(sild, { terms: '1 hard 8802', results: tied }));
  solve(bob.play('click "Start"')).play(`until "${verdict}"`);
});

test('sharing opens no box of its own', async () => {
  const ann = (await friend('Ann').switchOn(OWN)).play('type "ms"');
  expect(ann.deck.takeOffer()).toMatchObject({ label: 'Hard deal 8802', challenge: { terms: '1 hard 8802' } });
  expect(ann.play('type "1t"').deck.state().piecesLeft).toBe(39);
});

describe('a challenge', () => {
  test('shows nothing of the deal before it is started', async () => {
    const [one, other] = [
      await friend('Bob').open(await fromAnn()),
      await friend('Bob').open(await fromAnn('1 hard 1')),
    ];
    const belowTitle = ({ deck }: Friend) => Buffer.from(deck.picture().pixels.slice(256 * 48));
    expect(belowTitle(one).equals(belowTitle(other))).toBe(true);
    expect(one.deck.describe().join(' ')).not.toMatch(/Column|Piece/);
    expect(one.deck.state().pattern.join('')).toBe('');
  });

  test('is the same deal when its link is opened after Next, and its win is in Scores', async () => {
    const bob = solve((await friend('Bob').open(await fromAnn())).play('click "Start"'));
    const { score } = bob.play('expect "Your best on hard!"').deck.state();
    const next = bob.play('type "mn1t"').deck.state();
    expect(next).not.toHaveProperty('challenge');
    await bob.open(await fromAnn());
    expect(bob.deck.state()).toMatchObject({ screen: 'standings', deal: 8802 });
    bob.play(`click "Done"\nclick "Scores"\nexpect "${score} in deal 8802"\nclick "Done"\nclick "Continue"`);
    expect(bob.deck.state()).toEqual(next);
  });

  test('goes on after a reload, or when its link is opened again, and leaves their own game alone', async () => {
    const bob = (await friend('Bob').switchOn({ options: { deal: '5' } })).play('type "1t"');
    const own = bob.deck.state();
    await bob.open(await fromAnn());
    expect((await bob.switchOn()).deck.state().screen).toBe('invitation');
    const half = solve(bob.play('click "Start"'), 9).deck.state();
    expect([bob.deck.atRest(), bob.deck.currentGame().isOnDisk]).toEqual([true, true]);
    expect((await bob.switchOn()).deck.state()).toEqual(half);
    expect((await bob.open(await fromAnn())).deck.state()).toEqual(half);
    expect(bob.play('press m\nclick "My own game"').deck.state()).toEqual(own);
    expect((await bob.switchOn()).deck.state()).toEqual(own);
    expect(bob.play('type "mta"\nexpect "BEGUN"\nclick "Open"').deck.state()).toEqual(half);
  });

  test.each([
    ['giving up', 'type "mgg"\nclick "Practise"'],
    ['a retry', 'type "myg"'],
    ['deleting it', 'type "mtald"'],
  ])('has its first attempt ended by %s, and the next is practice', async (how, lines) => {
    const bob = (await friend('Bob').open(await fromAnn())).play(`type "s1t"\n${lines}`);
    if (how === 'deleting it') (await bob.open(await fromAnn())).play('click "Practise"');
    solve(bob, 3);
    solve((await bob.switchOn()).play('expect "PRACTICE"')).play('expect "Your result is still -1."');
    expect(results(bob)).toEqual(['You -1', 'Ann -2']);
    expect(saved(bob, 'sild-scores').hard).toEqual({ tried: [8802], best: [] });
  });

  test('of the day is listed by its date', async () => {
    const bob = await friend('Bob').open(await invitationOfDay(sild, '2026-12-25', '2026-12-25'));
    bob.play(`click "Start"\n${LOSE}\ntype "mta"\nexpect "The deal of 25 Dec 2026"`);
    expect(cardsAmong(bob.deck.files)).toMatchObject([{ day: '2026-12-25', status: 'done' }]);
  });

  test('whose kept attempt is damaged ends with the moves that are known', async () => {
    const bob = (await friend('Bob').open(await fromAnn())).play('type "s1t"');
    const [{ file }] = cardsAmong(bob.deck.files);
    const spoilt = decodeText(bob.deck.files.get(file), file).replace('"progress":"1t"', '"progress":"9z"');
    await bob.switchOn({ files: new Map([...bob.deck.files, [file, encodeText(spoilt)]]) });
    expect(results(bob)).toEqual(['You -1', 'Ann -2']);
  });
});

describe("a game of one's own", () => {
  test.each([
    ['the menu', 'type "ms"'],
    ['the page', 'wait 1'],
  ])('that is sent from %s in mid-game has its result when the link comes back', async (_, lines) => {
    const ann = solve(await friend('Ann').switchOn(OWN), 5).play(lines);
    const bob = await friend('Bob').open(await ann.send());
    expect(bob.invitation.standings).toEqual([]);
    const { score } = solve(await ann.switchOn()).deck.state();
    ann.play('type "mn1t"');
    await ann.open(await bob.play(`click "Start"\n${LOSE}`).send());
    expect(results(ann)).toEqual([`You ${score}`, 'Bob -40']);
  });

  test('is the attempt, if the link comes back before it is over', async () => {
    const bob = solve(await friend('Bob').switchOn(OWN), 5);
    const { columns } = bob.deck.state();
    expect((await bob.open(await fromAnn())).deck.state()).toMatchObject({ screen: 'play', columns });
    solve(bob).play('expect "You beat Ann"');
    expect(saved(bob, 'sild-scores').hard.best).toHaveLength(1);
  });

  test('that was untouched is practice once its deal has been played as a challenge', async () => {
    const bob = await (await friend('Bob').switchOn(OWN)).open(await fromAnn());
    solve(solve(bob.play('click "Start"')).play('type "mo"\nexpect "PRACTICE"'));
    expect(saved(bob, 'sild-scores').hard.best).toHaveLength(1);
  });

  test('is sent with the first attempt, and never with a retry', async () => {
    const ann = solve((await friend('Ann').switchOn(OWN)).play('type "1tmyg"'));
    await ann.send();
    expect(ann.sent.standings).toMatchObject([{ summary: 'gave up with -1' }]);
  });

  test('from the first release goes on and sets a best score, but gives no result', async () => {
    const bob = friend('Bob');
    bob.deck = await Deck.record({ ...sild, revision: 1 }, OWN);
    solve(bob, 5);
    solve((await bob.switchOn()).play('type "ms"')).play('expect "no moves to send"\nexpect "Your best on hard!"');
    expect(bob.deck.shares()[0].challenge.moves).toBeUndefined();
    (await bob.open(await fromAnn())).play('expect "You knew this deal"');
    expect(results(bob)).toEqual(['Ann -2']);
  });

  test('has its moves kept until a hundred more deals of its level have been tried', () => {
    const tried = Array.from({ length: FIRSTS_KEPT + 1 }, (_, at) => at + 1);
    const names = tried.map(
      (deal) => firstAttemptFile({ ...NO_RECORDS, easy: { tried, best: [] } }, { level: 'easy', deal })?.name,
    );
    expect([names[0], new Set(names.slice(1)).size]).toEqual([undefined, 100]);
  });
});

test('a replay from a well-used disk holds no challenge or game but the one that was opened', async () => {
  const bob = (await friend('Bob').switchOn({ options: { deal: '5' } })).play('type "1tms"');
  for (const deal of [1, 2, 3]) (await bob.open(await fromAnn(`1 hard ${deal}`))).play('type "s1t"');
  (await bob.open(await fromAnn('1 hard 2'))).play('type "1t"');
  const { id, file } = cardsAmong(bob.deck.files).find(({ title }) => title === 'Hard deal 2');
  const link = replayLink(bob.deck);
  expect([...link.carries].sort()).toEqual([file, `challenges/${id}.card`, 'sild-scores']);
  expect(link).toMatchObject({ names: ['Bob', 'Ann'], spoils: ['Hard deal 2'] });

  (await bob.switchOn({ options: { deal: '6' } })).play('type "mta"\nexpect "Hard deal 3"');
  const listed = replayLink(bob.deck);
  expect(listed.carries.filter((name) => /^(challenges|sild-firsts)\/[^.]*$/.test(name))).toEqual([]);
  expect(listed.spoils).toEqual([]);
});

test('the list turns its pages, and opens and deletes the one that is chosen', async () => {
  const bob = friend('Bob');
  for (let deal = 1; deal <= 6; deal++) await bob.open(await fromAnn(`1 easy ${deal}`));
  const last = cardsAmong(bob.deck.files).at(-1).title;
  bob.play(`click "Later"\nclick "Challenges"\nexpect-no "${last}"\nclick "More"\nclick "Open"`);
  expect(bob.deck.state().challenge.title).toBe(last);
  bob.play(`click "Later"\nclick "Delete"\nclick "Keep it"\nexpect "${last}"\nclick "Delete"\nclick "Delete it"`);
  expect(cardsAmong(bob.deck.files).map(({ title }) => title)).not.toContain(last);
  expect(bob.deck.actions().map(({ label }) => label)).toEqual(['Open', 'Delete', 'Done']);
});

test('the frozen link and disk open whole', async () => {
  const frozen = (name: string) =>
    readFileSync(new URL(`../../frozen/sild-challenge.${name}`, import.meta.url), 'utf8');
  const cy = await friend('Cy').open(frozen('link').trim());
  expect(cy.invitation.standings.map(({ name, summary }) => `${name} ${summary}`)).toMatchInlineSnapshot(`
    [
      "Ann won with 124",
      "Bob gave up with -9",
    ]
  `);

  const files = Object.entries<string>(JSON.parse(frozen('json'))).map(([name, text]) => [name, encodeText(text)]);
  const bob = await friend('Bob').switchOn({ files: new Map(files) });
  expect(bob.deck.state()).toMatchObject({ deal: 8802, piecesLeft: 31, challenge: { from: 'Ann' } });
  expect(results(await bob.open(await fromAnn('1 easy 5')))).toEqual(['Ann -2', 'You -40']);
});

test('a monkey that starts in challenges never changes a result, and its tapes replay in sync', async () => {
  const [bob, random, monkey] = [friend('Bob'), new Random(1), await Monkey.for(sild, 1)];
  const firsts = new Map<string, string>();
  for (let visit = 0; visit < 9; visit++) {
    await (visit % 3 === 2 ? bob.switchOn() : bob.open(await fromAnn(`1 easy ${1 + random.int(4)}`)));
    for (let step = 0; step < 30; step++) {
      for (let trick = random.int(4); trick > 0; trick--) makeMischief(bob.deck, random);
      bob.deck.releaseAll();
      bob.play(player.act(bob.deck, random));
      if (step % 10 === 0) lookAt(bob.deck);
      const { terms, moves } = bob.deck.shares()[0]?.challenge ?? {};
      if (moves === undefined) continue;
      expect(moves).toBe(firsts.get(terms) ?? moves);
      firsts.set(terms, moves);
    }
    await monkey.verify(bob.deck);
  }
  expect(firsts.size).toBeGreaterThan(1);
});
