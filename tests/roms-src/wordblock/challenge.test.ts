import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toFiles } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { Random } from '../../../emulator/index.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { encodePuzzle, puzzleId } from '../../../roms-src/wordblock/file/code.ts';
import { puzzleOf, termsOf } from '../../../roms-src/wordblock/file/terms.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';
import { makeMischief } from '../../endurance/mischief.ts';
import { lookAt, Monkey } from '../../endurance/monkey.ts';
import { ANSWERS, player } from '../../endurance/players/wordblock.ts';
import { Friend } from '../../support/friend.ts';
import { CODER, inFirstRelease, LAUNCH, noteOn, screenOf, spell, startedOn } from './support.ts';

const friend = (name) => new Friend(wordblock, name);
const lettersOf = (name) => ANSWERS.get(name).replace(/[^a-z]/gi, '');
const standings = ({ deck }) => deck.state().results.map(({ name, points }) => `${name} ${points}`);
const START = 'click "Start"';
const AGAIN = 'drag "File" to "Start Again"\nclick "OK"';

/** Ann has solved a puzzle of her own folder with 1050, and sends it. */
async function fromAnn(text = 'quiz') {
  const ann = await friend('Ann').switchOn(startedOn(text));
  return { ann, link: await ann.play(`${spell(`x${text}`)}\nclick "Send…"`).send() };
}

describe('a challenge', () => {
  test('shows who sent it and the score to beat, and nothing of the text', async () => {
    const { deck, invitation } = await friend('Bob').open((await fromAnn()).link);
    expect(screenOf(deck)).toMatch(/Ann challenges you to\n“Test”\n1050 to beat/);
    expect(deck.state()).toMatchObject({ screen: 'challenge', shown: '' });
    expect(JSON.stringify([deck.text(), deck.describe(), deck.tape(), invitation.standings])).not.toMatch(/quiz|____/i);
  });

  test('goes there and back with both results, and each score is the player’s own', async () => {
    const { ann, link } = await fromAnn();
    const bob = (await friend('Bob').open(link)).play(`${START}\n${spell('quiz')}\nclick "Results"`);
    expect(screenOf(bob.deck)).toContain('You win!');
    expect(bob.deck.currentGame()).toMatchObject({ title: 'The puzzle “Test”', outcome: 'solved with 1100' });
    await ann.open(await bob.play('click "Send Back…"').send());
    expect(standings(ann)).toEqual(['Bob 1100', 'You 1050']);
    bob.play(`click "Next Puzzle"\n${spell(lettersOf('Puzzle 1'))}`);
    const { score } = bob.deck.state();
    expect(noteOn((await bob.switchOn()).play(LAUNCH).deck, 'Puzzle 1')).toBe(String(score));
  });

  test('leaves no message on the screen once it is sent', async () => {
    expect(screenOf((await fromAnn()).ann.deck)).not.toContain('ready to send');
  });

  test('that took many moves goes there and back as a tally, and is its player’s on another device too', async () => {
    const text = 'The quick brown fox jumps over the lazy dog. '.repeat(7).trim();
    const ann = (await friend('Ann').switchOn(startedOn(text))).play(spell(`x${text.replace(/\W/g, '')}`));
    const { score } = ann.deck.state();
    const bob = await friend('Bob').open(await ann.play('click "Send…"').send());
    expect(bob.invitation.challenge.results[0].moves).toBe('tally1 245/1//0/x1.245');
    const elsewhere = await friend('Ann').open(await bob.play(`${START}\n${spell('t')}\n${AGAIN}`).send());
    expect(standings(elsewhere)).toEqual([`You ${score}`, 'Bob -244']);
    expect([...(await elsewhere.switchOn()).deck.files.keys()].filter((name) => name.endsWith('.aside'))).toEqual([]);
  });

  test('means the same each time that its link is opened, and after a reload', async () => {
    const { link } = await fromAnn();
    const bob = await friend('Bob').open(link);
    expect((await bob.switchOn()).deck.state().screen).toBe('challenge');
    (await bob.open(link)).play(`${START}\n${spell('qu')}`);
    expect((await bob.switchOn()).deck.state()).toMatchObject({ shown: 'qu__', score: 1030 });
    (await bob.open(link)).play(`${spell('iz')}\nclick "Next Puzzle"`);
    expect((await bob.open(link)).deck.state().screen).toBe('results');
    expect(standings(bob)).toEqual(['You 1100', 'Ann 1050']);
  });

  test('leaves the player’s own puzzle to come back to', async () => {
    const bob = (await friend('Bob').switchOn(startedOn('mine'))).play(spell('mi'));
    (await bob.open((await fromAnn()).link)).play(`${START}\n${spell('quiz')}\nclick "Results"`);
    expect(bob.play('click "Back to My Puzzle"').deck.state()).toMatchObject({ shown: 'mi__', score: 1030 });
  });

  test('counts only the first attempt, which starting again gives up', async () => {
    const { link } = await fromAnn();
    const bob = (await friend('Bob').open(link)).play(`${START}\n${spell('q')}\n${AGAIN}\n${spell('qu')}`);
    expect(screenOf((await bob.switchOn()).deck)).toContain('Practice: Test');
    await bob.play(spell('iz')).send();
    expect(bob.sent.standings.map(({ summary }) => summary)).toEqual(['solved with 1050', 'gave up, 3 blocks short']);
  });

  test('that the page shared in mid-game has the sender’s result when it comes back', async () => {
    const ann = (await friend('Ann').switchOn(startedOn('quiz'))).play(spell('q'));
    const bob = (await friend('Bob').open(await ann.send())).play(`${START}\n${spell('xquiz')}`);
    await ann.play(spell('uiz')).open(await bob.send());
    expect(standings(ann)).toEqual(['You 1100', 'Bob 1050']);
  });

  test.each([
    ['finished', 'quiz', ''],
    ['begun', 'qu', 'iz'],
  ])('at a puzzle that was %s in the first release gives no result', async (_, before, after) => {
    const bob = friend('Bob');
    bob.deck = await inFirstRelease('quiz');
    bob.play(spell(before));
    (await bob.open((await fromAnn()).link)).play(after && `${spell(after)}\nclick "Results"`);
    expect([bob.deck.state().screen, standings(bob)]).toEqual(['results', ['Ann 1050']]);
  });

  test.each([
    ['the Coder’s Send', 'click "Send…"\n'],
    ['the page’s Share', ''],
  ])('sent by %s gives its author no result, and shows them everybody’s', async (_, lines) => {
    const ann = (await friend('Ann').switchOn()).play(`${CODER}\ntype "quiz"\n${lines}wait 1`);
    const bob = (await friend('Bob').open(await ann.send())).play(`${START}\n${spell('quiz')}`);
    await ann.open(await bob.send());
    expect(screenOf(ann.deck)).toMatch(/Bob leads!.*You wrote it/s);
    expect(standings(ann.play(`click "Practise"\n${spell('quiz')}`))).toEqual(['Bob 1100']);
  });

  test('has a title that is only text, and never names a file', async () => {
    const terms = termsOf(puzzleOf('System Folder/WORDBLOCK Scores', 'quiz'));
    const bob = (await friend('Bob').open({ challenge: { terms, results: [] } })).play(`${START}\n${spell('q')}`);
    expect(bob.deck.files.has('System Folder/WORDBLOCK Scores')).toBe(false);
    expect(Object.keys(bob.deck.shares()[0].files)).toEqual([`WORDBLOCK ${puzzleId('quiz')}.puzzle`]);
  });

  test('is opened from the list, and deleted there once that is confirmed', async () => {
    const bob = (await friend('Bob').open((await fromAnn()).link)).play('click "Not Now"\nclick "Challenges…"');
    expect(screenOf(bob.deck)).toContain('The puzzle “Test”  new, 1050 to beat');
    bob.play('click "Delete…"\npress Enter\nclick "Open"\nexpect "Ann challenges you"');
    bob.play('press Cmd+L\nclick "Delete…"\nclick "Delete"\nexpect "None yet"\npress Escape');
    expect(bob.deck.state().screen).toBe('welcome');
    expect([...bob.deck.files.keys()]).toEqual(['System Folder/WORDBLOCK Index']);
  });
});

describe('a replay', () => {
  /** Bob has another challenge under way, a puzzle of his own left open, and a file that he has never opened. */
  async function wellUsed() {
    const bob = (await friend('Bob').open((await fromAnn('other')).link)).play(`${START}\n${spell('o')}`);
    bob.deck.dropFile('Left', Buffer.from(encodePuzzle('left open')));
    bob.deck.dropFile('Diary', Buffer.from('Dear diary'));
    bob.deck.dropFile('Unread', Buffer.from(encodePuzzle('unread')));
    return bob.play(`press Cmd+O\ntype "Left\\n"\n${spell('l')}\npress Cmd+Q`);
  }
  const LOOK_AROUND = 'press Cmd+L\npress Escape\npress Cmd+O\npress Escape';
  const isHarmless = (name) => /(Index|Scores|\.card)$/.test(name);

  test('of one’s own game carries no puzzle that the look-ahead, the lists or the bookmark know of', async () => {
    const { deck } = await (await wellUsed()).switchOn();
    expect(deck.currentGame()).toEqual({ title: 'The puzzle “Left”', isOnDisk: true });
    deck.perform(`${LAUNCH}\npress Cmd+O\ntype "Puzzle 1\\n"\n${spell(lettersOf('Puzzle 1'))}\n${LOOK_AROUND}`);
    const { carries, spoils, names, tape } = replayLink(deck);
    expect([carries.filter((name) => !isHarmless(name)), spoils, names]).toEqual([[], ['Puzzle 1'], ['Ann']]);
    expect(noteOn(deck, 'Left')).toBe('begun');
    const lean = await Deck.replay(readTape(tape, 'link', [wordblock]));
    lean.seek();
    const heads = ['Unread', 'Diary'].map((name) => Buffer.from(lean.files.get(name)).toString().replace(/\s/g, ''));
    expect(heads).toEqual([`WORDBLOCKPUZZLE1${puzzleId('unread')}`, 'D']);
  });

  test('of a challenge carries no other', async () => {
    const bob = await (await wellUsed()).open((await fromAnn()).link);
    bob.play(`${START}\n${spell('quiz')}\nclick "Results"\n${LOOK_AROUND}`);
    expect(replayLink(bob.deck).carries.filter((name) => !isHarmless(name))).toEqual([]);
  });

  test('of the Coder is said to spoil its puzzle, which is not on the disk until it is saved', async () => {
    const { deck } = (await friend('Ann').switchOn()).play(`${CODER}\ntype "quiz"`);
    expect(replayLink(deck).spoils).toEqual(['The puzzle in the Coder']);
    expect([deck.currentGame().isOnDisk, deck.wantsKeys()]).toEqual([false, true]);
  });
});

describe('the frozen', () => {
  const frozen = (kind) => readFileSync(new URL(`../../frozen/wordblock-challenge.${kind}`, import.meta.url), 'utf8');

  test('link has both results', async () => {
    const cy = await friend('Cy').open(frozen('link'));
    expect(standings(cy)).toEqual(['Bob 1290', 'Ann 1020']);
    expect(cy.play(`${START}\ntype "e "`).deck.state().shown).toBe('___é ____');
  });

  test('link with tallies and an accented text has both results', async () => {
    const cy = await friend('Cy').open(frozen('tally.link'));
    expect(standings(cy)).toEqual(['Bob 2980', 'Ann 1820']);
    expect(cy.play(`${START}\ntype "e "`).deck.state().shown).toMatch(/^“___é __è_e\?”/);
  });

  test('disk has its challenge, its author, its game in progress and its Trash', async () => {
    const ann = await friend('Ann').switchOn({ files: toFiles(JSON.parse(frozen('json'))) });
    ann.play('double-click "Trash"\nclick "WORDBLOCK Scores"\ndrag "File" to "Put Away"\nwait 20');
    ann.play(`${LAUNCH}\nclick "Continue"\n${spell('x')}\nexpect "You have tried X there"`);
    expect(['Test', 'My Puzzle.puzzle'].map((name) => noteOn(ann.deck, name))).toEqual(['1020', 'yours']);
    expect(standings(ann.play('press Cmd+L\npress Enter'))).toEqual(['Bob 1290', 'You 1020']);
    expect([...ann.deck.files.keys()].filter((name) => name.endsWith('.aside'))).toEqual([]);
  });
});

test('a monkey that starts in a challenge reaches its results, and its tape replays in sync', async () => {
  const challenge = { terms: 'v1 Puzzle 1', results: [{ id: 'ann', name: 'Ann', moves: 'E...x..' }] };
  const { deck } = await friend('Bob').open({ challenge });
  const random = new Random(1);
  const screens = new Set();
  for (let step = 0; step < 250; step++) {
    if (random.int(4) === 0) makeMischief(deck, random);
    deck.releaseAll();
    deck.perform(player.act(deck, random));
    if (!screens.has(deck.state().screen)) lookAt(deck);
    screens.add(deck.state().screen);
  }
  expect([...screens]).toContain('results');
  await (await Monkey.for(wordblock, 1)).verify(deck);
});
