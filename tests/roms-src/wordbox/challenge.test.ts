import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { invitationOfDay, invitationTo } from '../../../emulator/challenge/invitation.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { encodeText, Random } from '../../../emulator/index.ts';
import { wordBox } from '../../../roms-src/wordbox/rom.ts';
import { GAMES_KEPT } from '../../../roms-src/wordbox/state/played-games.ts';
import { makeMischief } from '../../endurance/mischief.ts';
import { lookAt, Monkey } from '../../endurance/monkey.ts';
import { player } from '../../endurance/players/wordbox.ts';
import { Friend } from '../../support/friend.ts';
import { BOARD, enter, fileOf, START, soundsOf } from './support.ts';

const GO = 'click "Start Game"';
const TIME_UP = 'wait 183s';
const OTHER_BOARD = 'BOUTS/IRNTO/LKEAP/IMOAW/TSEND';

const person = (name, seed = 124) => new Friend(wordBox, name, { seed }).switchOn();
const table = ({ deck }) => deck.state().players.map(({ name, score }) => `${name} ${score}`);
const everything = ({ deck }) => [...deck.lines(), ...deck.describe()].join('\n');
const challengeOn = (board, results = []) => invitationTo(wordBox, { terms: `1 ${board} 3 linear all list2`, results });

/** Ann scores 19 on seed 124's board, and sends it. */
async function annsLink() {
  const ann = (await person('Ann')).play(`${START}\n${enter('frequent fastened nectar')}\n${TIME_UP}`);
  ann.play('click "Send to a Friend"');
  return { ann, link: await ann.send() };
}

describe('a board that is sent', () => {
  test('comes back with both results, even after other games', async () => {
    const { ann, link } = await annsLink();
    const bob = await (await person('Bob', 2)).open(link);
    const back = await bob.play(`${GO}\n${enter('castle')}\n${TIME_UP}\nclick "Send It Back"`).send();
    expect(table(bob)).toEqual(['Ann 19', 'You 3']);
    await ann.play(`${START}\n${TIME_UP}`).open(back);
    expect([ann.deck.state().screen, table(ann)]).toEqual(['results', ['You 19', 'Bob 3']]);
    expect(ann.deck.currentGame()).toMatchObject({ title: 'Board 7553', outcome: '1st of 2 with 19' });
  });

  test('shows who sent it and the score to beat, and no letter until it is started', async () => {
    const bob = await (await person('Bob', 2)).open((await annsLink()).link);
    expect(everything(bob)).toMatch(/Ann\s+challenges you!\s+Score to beat\s+19/);
    expect(everything(bob)).not.toMatch(/Row|FREQUENT|\b[A-Z]\b/);
    const { title, note } = bob.invitation;
    expect([title, note]).toEqual(['Board 7553', '3 minutes, Linear']);
    for (const key of 'SWM') bob.play(`press Ctrl+${key}\nexpect "not available"`);
  });

  test('from the page in mid-game still gets its result, however late it comes back', async () => {
    const ann = (await person('Ann')).play(`${START}\n${enter('cares')}`);
    const bob = await (await person('Bob', 2)).open(await ann.send());
    expect(bob.invitation.standings).toEqual([]);
    const back = await bob.play(`${GO}\n${enter('castle')}\n${TIME_UP}`).send();
    await ann.play(`${enter('queen')}\n${TIME_UP}\n${START}\n${TIME_UP}`).open(back);
    expect(table(ann)).toEqual(['You 4', 'Bob 3']);
  });

  test('that comes back before the game is over leads to that game, and then to the results', async () => {
    const ann = (await person('Ann')).play(`${START}\n${enter('cares')}`);
    const bob = await (await person('Bob', 2)).open(await ann.send());
    await ann.open(await bob.play(`${GO}\n${enter('castle')}\n${TIME_UP}`).send());
    expect(ann.deck.state()).toMatchObject({ screen: 'paused', players: [{ words: ['CARES'] }] });
    ann.play(`press Ctrl+U\n${enter('queen')}\n${TIME_UP}`);
    expect(table(ann)).toEqual(['You 4', 'Bob 3']);
    ann.play('press Ctrl+H\nexpect "1. 4 Guest"');
  });

  test("by a table of several has each seat's result, and none for the sender", async () => {
    const seats = 'press Ctrl+N\npress Up\ntype "2\\n"\npress Ctrl+N\ntype "Dee\\n\\n\\n\\n"';
    const ann = await person('Ann');
    ann.play(`${seats}\n${enter('cares')}\n${TIME_UP}\n${GO}\n${enter('castle')}`);
    expect(ann.deck.shares()[0].challenge.results).toEqual([]);
    const link = await ann.play(TIME_UP).send();
    expect(ann.sent.standings.map(({ name, points }) => `${name} ${points}`)).toEqual(['Dee 3', 'Guest 2']);
    await ann.open(link);
    expect([ann.deck.state().screen, table(ann)]).toEqual(['results', ['Dee 3', 'Guest 2']]);
  });

  test('after a second game on it still has the first result', async () => {
    const ann = await new Friend(wordBox, 'Ann', { options: { board: BOARD } }).switchOn();
    ann.play(`${START}\n${enter('cares')}\n${TIME_UP}\n${START}\n${enter('frequent')}\n${TIME_UP}`);
    expect(ann.deck.shares()[0].challenge.moves).toBe('CARES');
  });

  test.each([
    ['finished', TIME_UP, { screen: 'results', players: [{ name: 'You', score: 2 }] }],
    ['in progress', '', { screen: 'paused', players: [{ words: ['CARES'] }] }],
  ])('from a game that revision 1 left %s is known when it comes back', async (_, lines, state) => {
    const ann = await new Friend({ ...wordBox, revision: 1 }, 'Ann', { seed: 124 }).switchOn();
    const link = await ann.play(START).send();
    ann.rom = wordBox;
    await ann.play(`${enter('cares')}\n${lines}`).open(link);
    expect([ann.invitation.challenge.terms, ann.deck.header.revision]).toEqual([`1 ${BOARD} 3 linear all list1`, 2]);
    expect(ann.deck.state()).toMatchObject(state);
  });

  test('that was abandoned can only be practised', async () => {
    const ann = (await person('Ann')).play(START);
    const link = await ann.send();
    await ann.play('press Ctrl+C\npress Up\npress Enter').open(link);
    ann.play('expect "You have seen this board"\npress Ctrl+W\npress Ctrl+M\npress Ctrl+Y\nexpect "not a result"');
    expect(ann.deck.shares()[0].challenge.moves).toBeUndefined();
  });

  test('is offered at every Send, from a last game that has not been read too, with no claim of success', async () => {
    const { ann } = await annsLink();
    await ann.switchOn();
    for (let time = 0; time < 2; time++) {
      ann.play('press Ctrl+B\nexpect-no "ready to send"');
      expect(ann.deck.takeOffer().challenge.moves).toBe('FASTENED FREQUENT NECTAR');
    }
  });
});

describe('an attempt', () => {
  test('goes on when the link is opened again and after a reload, and then shows its results', async () => {
    const { link } = await annsLink();
    const bob = await (await person('Bob', 2)).open(link);
    await bob.play(`${GO}\nwait 20s\n${enter('castle')}`).open(link);
    const midway = { screen: 'paused', board: BOARD, seconds: 20, players: [{ name: 'Bob', words: ['CASTLE'] }] };
    expect(bob.deck.state()).toMatchObject(midway);
    await bob.switchOn();
    expect(bob.deck.state()).toMatchObject(midway);
    expect(bob.deck.currentGame()).toEqual({ title: 'Board 7553', isOnDisk: true, challenge: bob.invitation.id });
    await bob.play('press Ctrl+U\nwait 160s').open(link);
    expect([bob.deck.state().screen, table(bob)]).toEqual(['results', ['Ann 19', 'You 3']]);
  });

  test('that is given up is the result, and later ones are practice', async () => {
    const bob = await (await person('Bob', 2)).open((await annsLink()).link);
    bob.play(`${GO}\n${enter('castle')}\npress Ctrl+Q\npress Enter\npress Ctrl+Y\n${GO}\nexpect "Practice score"`);
    bob.play(`${enter('frequent')}\n${TIME_UP}\nexpect "Practice: 8 points"`);
    expect(bob.deck.shares()[0].challenge.moves).toBe('CASTLE');
  });

  test("has the player's name, hand and volume, sets no high score and announces none", async () => {
    const bob = (await person('Bob', 2)).play('press Ctrl+K\ntype "o\\n"\npress Ctrl+N\ntype "\\n\\nl\\n"');
    await bob.open((await annsLink()).link);
    bob.play(`expect "Bob is up"\n${GO}`);
    expect(bob.deck.zoom().x).toBe(6);
    bob.play(`${enter('cat frequent')}\n${TIME_UP}\nexpect-no "HiScore"`);
    expect([soundsOf(bob.deck), bob.deck.files.has('high-scores.json')]).toEqual([[], false]);
  });

  test('is followed by a game of their own, under their name, which does set one', async () => {
    const bob = await (await person('Bob')).open(await challengeOn(OTHER_BOARD));
    bob.play(`${GO}\n${TIME_UP}\n${START}\n${enter('cares')}\n${TIME_UP}\npress Ctrl+H\nexpect "1. 2 Bob"`);
    expect(bob.deck.currentGame()).toEqual({ title: 'Board 7553', outcome: 'scored 2', challenge: undefined });
  });

  test('leaves a game in progress alone, and My Game goes back to it', async () => {
    const bob = (await person('Bob')).play(`${START}\n${enter('cares')}`);
    const own = bob.deck.files.get('game.json');
    await bob.open(await challengeOn(OTHER_BOARD));
    bob.play(`${GO}\n${enter('bread')}\n${TIME_UP}\npress Ctrl+N\nexpect "not available"\nclick "My Game"`);
    expect(bob.deck.files.get('game.json')).toEqual(own);
    expect(bob.deck.state()).toMatchObject({ screen: 'paused', board: BOARD, players: [{ words: ['CARES'] }] });
  });

  test('whose saved words are not sound starts again', async () => {
    const bob = await (await person('Bob')).open(await challengeOn(BOARD));
    const [{ file }] = cardsAmong(bob.deck.files);
    const progress = JSON.stringify({ words: ['ZZZZ'], misspelt: 0, frames: 9, quarters: 0 });
    const damaged = fileOf({ terms: bob.invitation.challenge.terms, results: [], progress });
    await bob.switchOn({ files: new Map([...bob.deck.files, [file, damaged]]) });
    expect(bob.deck.state()).toMatchObject({ screen: 'paused', seconds: 0, players: [{ words: [] }] });
  });
});

test('the list marks a day by its date, opens a challenge, and deletes one only when that is confirmed', async () => {
  const bob = await (await person('Bob')).open(await invitationOfDay(wordBox, '2026-12-25', '2026-12-25'));
  bob.play(`expect "Board of the day"\n${GO}\nwait 7s\npress Ctrl+P\nclick "Not Now"\nexpect-state screen "welcome"`);
  bob.play('press Ctrl+O\nexpect "Daily, 25 Dec 2026 Begun"\npress Enter\nexpect-state seconds 7');
  bob.play('press Ctrl+O\nclick "Delete"\nclick "No"');
  expect(cardsAmong(bob.deck.files)).toHaveLength(1);
  bob.play('click "Delete"\nclick "Yes"\nexpect "No challenges"\npress Enter\nexpect-state screen "welcome"');
  expect([...bob.deck.files.keys()].filter((name) => /^(challenges|bookmark)/.test(name))).toEqual([]);
});

describe('a replay from a well-used disk', async () => {
  // A finished game that was sent, a game in progress, a finished challenge and one that is half played.
  const { ann } = await annsLink();
  const boards = { last: BOARD, done: OTHER_BOARD, begun: 'ANTSI/ORULT/OBDEA/HKEPS/IRNES' };
  const own = ann.play(START).deck.state().board;
  await ann.open(await challengeOn(boards.done, [{ id: 'cy', name: 'Cy', moves: 'BREAD' }]));
  await ann.play(`${GO}\n${TIME_UP}`).open(await challengeOn(boards.begun));
  const { files } = ann.play(`${GO}\n${enter('book')}`).deck;

  function boardsIn(deck) {
    const carried = replayLink(deck).carries.map((name) => new TextDecoder().decode(files.get(name)));
    const text = carried.join().replaceAll('/', '');
    const found = Object.entries({ ...boards, own }).filter(([, board]) => text.includes(board.replaceAll('/', '')));
    return found.map(([name]) => name);
  }

  test('of a new challenge holds no other board, though it looks at the list', async () => {
    await ann.switchOn({ files });
    await ann.open(await challengeOn('SWEAT/LIORN/EQDAG/TBIPS/YEOXM'));
    ann.play(`${GO}\n${TIME_UP}\npress Ctrl+W\npress Ctrl+O\npress Escape`);
    expect(boardsIn(ann.deck)).toEqual([]);
    expect(replayLink(ann.deck).names.toSorted()).toEqual(['Ann', 'Cy']);
  });

  test("holds the boards that were opened in it, and not the last game's that it replaced", async () => {
    await ann.switchOn({ files });
    ann.play(`click "My Game"\npress Ctrl+U\n${TIME_UP}\npress Ctrl+W`);
    expect(boardsIn(ann.deck)).toEqual(['begun', 'own']);
  });
});

test('only the newest of their own games are kept for coming back', async () => {
  const old = Array.from({ length: GAMES_KEPT }, (_, at) => `g${at}`);
  const files = new Map([['played/order.json', fileOf(old)], ...old.map((key) => [`played/${key}`, fileOf({})])]);
  const ann = await new Friend(wordBox, 'Ann').switchOn({ files });
  const kept = [...ann.play(START).deck.files.keys()].filter((name) => /^played\/\w+$/.test(name));
  expect([kept.length, kept.includes('played/g0'), kept.includes('played/g1')]).toEqual([GAMES_KEPT, false, true]);
});

test('the frozen link and disk open whole', async () => {
  const frozen = (name) => readFileSync(new URL(`../../frozen/wordbox-challenge.${name}`, import.meta.url), 'utf8');
  const link = frozen('link').trim();
  const cy = await (await person('Cy')).open(link);
  expect(cy.invitation.standings.map(({ name, points }) => `${name} ${points}`)).toEqual(['Ann 19', 'Bob 3']);

  const files = Object.entries(JSON.parse(frozen('json'))).map(([name, text]) => [name, encodeText(text)]);
  const ann = await new Friend(wordBox, 'Ann').switchOn({ files: new Map(files) });
  expect(ann.deck.state()).toMatchObject({ board: OTHER_BOARD, seconds: 9, players: [{ words: ['BREAD'] }] });
  expect(ann.play('click "My Game"').deck.state()).toMatchObject({ screen: 'paused', seconds: 4 });
  const withoutAnn = { ...cy.invitation.challenge, results: cy.invitation.challenge.results.slice(1) };
  expect(table(await ann.open({ challenge: withoutAnn }))).toEqual(['You 19', 'Bob 3']);
});

test('a monkey that starts in challenges meets no fault, and its tapes replay in sync', async () => {
  const [bob, random, monkey] = [await person('Bob'), new Random(1), await Monkey.for(wordBox, 1)];
  const screens = new Set();
  for (let visit = 0; visit < 6; visit++) {
    const challenge = await challengeOn(random.pick([BOARD, OTHER_BOARD]), [{ id: 'ann', name: 'Ann', moves: '' }]);
    await (visit % 3 === 2 ? bob.switchOn() : bob.open(challenge));
    for (let step = 0; step < 30; step++) {
      for (let trick = random.int(4); trick > 0; trick--) makeMischief(bob.deck, random);
      bob.deck.releaseAll();
      bob.play(step % 5 ? player.act(bob.deck, random) : `wait 40s\npress Ctrl+${random.pick([...'OYGWBQ'])}`);
      screens.add(bob.deck.state().screen);
      if (step % 10 === 0) lookAt(bob.deck);
    }
    await monkey.verify(bob.deck);
  }
  expect([...screens]).toEqual(expect.arrayContaining(['playing', 'results']));
});
