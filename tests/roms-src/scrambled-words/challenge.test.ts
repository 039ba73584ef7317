import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { invitationOfDay, invitationTo } from '../../../emulator/challenge/invitation.ts';
import { resultText } from '../../../emulator/challenge/sending.ts';
import { toFiles } from '../../../emulator/core/disk.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { Random } from '../../../emulator/index.ts';
import { scrambledWords } from '../../../roms-src/scrambled-words/rom.ts';
import { CHALLENGE_RULES } from '../../../roms-src/scrambled-words/rules/challenge.ts';
import { makeMischief } from '../../endurance/mischief.ts';
import { lookAt, Monkey } from '../../endurance/monkey.ts';
import { player, unscramble } from '../../endurance/players/scrambled-words.ts';
import { Friend } from '../../support/friend.ts';

const SCRAMBLES = 'TOOMR CIEEP NOINU KCIUQ DOOLF YKCUL RETAW VELEL TNORF ZZAPI';
const friend = (name, options = {}) => new Friend(scrambledWords, name, { seed: 5, options });
const screenOf = ({ deck }) => deck.lines().join('\n');
const pointsIn = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`);

function fromAnn(pace = 'ntsc assisted') {
  const ann = { id: 'ann', name: 'Ann' };
  const results = [{ ...ann, moves: '11 '.repeat(10).trim() }];
  return invitationTo(scrambledWords, { terms: `1 ${pace} ${SCRAMBLES}`, from: ann, results });
}

/** Answers some words, each after that many seconds. */
function solve(one, words, seconds = 0) {
  for (let left = words; left > 0; left--) {
    while (one.deck.state().screen !== 'word') one.play('wait 5');
    if (seconds > 0) one.play(`wait ${seconds}s`);
    one.play(`type "${unscramble(one.deck.state().scramble)}"`);
  }
  return one.play('wait 2s');
}

const tap = (one, label) => one.play(`press ${one.deck.actions().find((action) => action.label === label).key}`);
const begin = async (one, names) => (await one.switchOn()).play(`press Enter\ntype "${names}"`);

describe('there and back', () => {
  test('a solo game goes to a friend by touch, and comes back with both results', async () => {
    const ann = solve(await begin(friend('Ann'), 'Ann\\n\\n'), 10, 3);
    expect(ann.deck.currentGame()).toEqual({ title: 'Solo game', outcome: 'scored 570' });
    const link = await tap(ann, 'Send the words to a friend').send();
    const bob = solve(tap(await friend('Bob').open(link), 'Start the clock'), 10, 1);
    expect(screenOf(bob)).toContain('YOU BEAT ANN BY 20');
    expect(bob.deck.currentGame()).toMatchObject({ title: ann.sent.title, outcome: 'scored 590' });
    const back = await tap(bob, 'Send').send();
    expect(back.length).toBeLessThan(500);
    expect(screenOf(await ann.open(back))).toContain('BOB BEATS YOU BY 20');
    expect(screenOf(await ann.open(link))).toMatch(/TOTAL +570 +590/);
    expect(screenOf(await bob.switchOn())).toContain('BEST SCORE 590 BY BOB');
  });

  test('friends with names in other scripts are told apart, and can all tie', async () => {
    const results = ['李明', '王芳', 'Łucja'].map((name, at) => ({
      id: `p${at}`,
      name,
      moves: '2 '.repeat(10).trim(),
    }));
    const invitation = await invitationTo(scrambledWords, { terms: `1 ntsc assisted ${SCRAMBLES}`, results });
    const screen = screenOf(solve(tap(await friend('Bob').open(invitation), 'Start the clock'), 10, 1));
    expect(screen).toContain('A 4-WAY DEAD HEAT');
    expect(screen).toMatch(/YOU +(PAL\w\w) (?!\1)PAL\w\w LUCJA/);
  });

  test("a result sent from the page's Share is there when the link comes back", async () => {
    const ann = solve(await begin(friend('Ann'), '\\n\\n'), 9);
    expect(ann.deck.shares()).toEqual([]);
    const bob = await friend('Bob').open(await solve(ann, 1).send());
    expect(screenOf(await ann.open(await bob.send()))).toMatch(/TOTAL +600/);
  });

  test('either of two players can send the words that they had', async () => {
    const pair = await begin(friend('Bo'), 'Al\\nBo\\n');
    for (let round = 0; round < 10; round++) solve(solve(pair, 1), 1, 5);
    const [first, second] = pair.deck.shares().map(({ challenge }) => challenge.terms);
    await tap(pair, "Send BO's words").send();
    expect(pointsIn(pair.sent)).toEqual([`Bo ${pair.deck.state().scores[1]}`]);
    expect([first === second, pair.sent.challenge.terms]).toEqual([false, second]);
  });

  test('the frozen link and disk open whole', async () => {
    const path = new URL('../../frozen/scrambled-words-challenge.json', import.meta.url);
    const { link, files } = JSON.parse(readFileSync(path, 'utf8'));
    expect(pointsIn((await friend('Cy').open(link)).invitation)).toEqual(['Bob 560', 'Ann 500']);
    const bob = await friend('Bob').switchOn({ files: toFiles(files) });
    expect(bob.play('press R').deck.state()).toMatchObject({ names: ['BOB', 'CY'], scores: [116, 58] });
    expect(screenOf(await bob.open(link))).toContain('YOU BEAT ANN BY 60');
    await bob.open(await invitationOfDay(scrambledWords, '2026-12-25', '2026-12-25'));
    expect(bob.play('press Enter').deck.state()).toMatchObject({ wordsPlayed: 2, timer: 51 });
  });
});

describe('an attempt', () => {
  test('shows no word or scramble before it starts, nor in a list or a message afterwards', async () => {
    const bob = await friend('Bob').open(await fromAnn());
    expect(screenOf(bob)).toMatch(/ANN DARES YOU.*500 TO BEAT/s);
    const shown = [bob.deck.lines(), bob.deck.state(), bob.deck.describe(), bob.deck.currentGame()];
    await solve(bob.play('press Enter'), 10).send();
    shown.push(resultText(bob.sent, ''), bob.play('press C').deck.lines(), cardsAmong(bob.deck.files));
    const secrets = SCRAMBLES.split(' ').flatMap((scramble) => [scramble, unscramble(scramble)]);
    expect(secrets.filter((secret) => JSON.stringify(shown).toUpperCase().includes(secret))).toEqual([]);
  });

  test('gets no fresh clock when the link is opened again', async () => {
    const bob = solve((await friend('Bob').open(await fromAnn())).play('press Enter'), 2);
    const { timer } = bob.play('until "TIME"\nwait 20s').deck.state();
    expect(bob.deck.atRest()).toBe(false);
    expect(screenOf(await bob.open(await fromAnn()))).toContain('YOU ARE AT WORD 3 OF 10');
    bob.play('press Enter\nuntil "TIME"');
    expect(bob.deck.state()).toMatchObject({ scramble: 'NOINU', timer: timer - 1, scores: [120] });
    await bob.play('until "TIME IS UP"').open(await fromAnn());
    expect(screenOf(bob)).toContain('YOU ARE AT WORD 4 OF 10');
  });

  test('is practice the second time, and changes no result and no best score', async () => {
    const bob = solve((await friend('Bob').open(await fromAnn())).play('press Enter'), 10, 5);
    const best = bob.deck.files.get('best-score');
    solve(tap(bob, 'Practise').play('expect "PRACTICE"'), 10).play('expect "PRACTICE: 600, NOT COUNTED"');
    await bob.send();
    expect([pointsIn(bob.sent), bob.deck.files.get('best-score')]).toEqual([['Bob 550', 'Ann 500'], best]);
  });

  test.each([
    ['ntsc assisted', 'pal', 56.07],
    ['pal assisted', 'ntsc', 36.72],
    ['pal raw', 'ntsc', 36.72],
  ])('at %s lasts as long on a %s machine', async (pace, region, seconds) => {
    const { deck } = (await friend('Bob', { region }).open(await fromAnn(pace))).play('press Enter\nuntil "TIME"');
    const start = deck.frame;
    deck.perform('until "TIME IS UP"');
    expect((deck.frame - start) / deck.frameRate).toBeCloseTo(seconds, 1);
  });

  test.each(['assisted', 'raw'])('has five buttons for TOOMR, and quick taps on them win it: %s', async (keyboard) => {
    const bob = (await friend('Bob').open(await fromAnn(`ntsc ${keyboard}`))).play('press Enter\nuntil "TIME"');
    expect(bob.deck.actions().map(({ label }) => label)).toEqual([...'TOOMR']);
    for (const letter of 'MOTOR') tap(bob, letter);
    expect(bob.play('until "YOU SCORE"').deck.state().scores).toEqual([60]);
  });

  test('has the keyboard of its terms, and the player has their own again afterwards', async () => {
    const assisted = (await friend('Bob').open(await fromAnn('ntsc raw'))).play('press Enter\nuntil "TIME"');
    expect(assisted.play('wait 5\ntype "mo"\nwait 2s').deck.state().typed).toBe('');
    const raw = (await friend('Cy', { keyboard: 'raw' }).open(await fromAnn())).play('press Enter\nuntil "TIME"');
    solve(raw.play('press Space'), 10).play('expect "YOU BEAT ANN"\npress Space\nexpect "D/"');
  });

  test("leaves the player's own game alone, and its replay holds neither that nor another challenge", async () => {
    const bob = await friend('Bob').open(await invitationOfDay(scrambledWords, '2026-12-25', '2026-12-25'));
    const own = solve(await begin(bob, 'Zed\\n\\n'), 2)
      .play('until "TIME"')
      .deck.state();
    solve((await bob.open(await fromAnn())).play('press Enter'), 10).play('press C\npress T');
    const { carries, names, spoils } = replayLink(bob.deck);
    expect(carries.filter((name) => !name.endsWith('.card'))).toEqual([]);
    expect([names.toSorted(), spoils]).toEqual([['Ann', 'Bob'], [bob.invitation.title]]);
    expect(bob.deck.currentGame()).toEqual({ title: 'Game in progress', isOnDisk: true });
    tap(bob, 'Resume game').play('until "TIME"');
    expect(bob.deck.state()).toMatchObject({ scramble: own.scramble, scores: own.scores, names: ['ZED'] });
  });
});

describe('the list', () => {
  test('turns pages, opens a challenge, and deletes one only when that is confirmed', async () => {
    const bob = friend('Bob');
    for (const day of [1, 2, 3, 4, 5, 6]) {
      bob.launch.clock = { year: 2026, month: 12, day, hour: 9, minute: 0, second: 0 };
      await bob.open(await invitationOfDay(scrambledWords, `2026-12-0${day}`, '2026-12-25'));
    }
    tap(tap(tap(bob, 'Challenges'), 'More'), '2');
    expect(bob.deck.shares()[0].challenge.terms).toBe(CHALLENGE_RULES.ofDay('2026-12-01'));
    for (const label of ['Challenges', 'Delete', '2', 'Keep']) tap(bob, label);
    expect(screenOf(bob)).toContain('1 DEC 2026');
    for (const label of ['Delete', '2', 'Delete']) tap(bob, label);
    expect(cardsAmong(bob.deck.files).map(({ day }) => day.at(-1))).toEqual(['6', '5', '4', '3', '2']);
  });

  test('says so when a challenge is damaged', async () => {
    const { deck } = await friend('Bob').open(await fromAnn());
    const files = new Map([...deck.files, ...toFiles({ [cardsAmong(deck.files)[0].file]: '{' })]);
    const bob = (await friend('Bob').switchOn({ files })).play('press C\npress 1');
    expect(screenOf(bob)).toContain('THE CHALLENGE IS DAMAGED');
    expect(screenOf(tap(bob, 'Go on'))).toContain('DARE A FRIEND');
  });
});

test('a monkey that starts in a challenge finds no fault, and its tape replays', async () => {
  const random = new Random(3);
  const { deck } = await friend('Bob').open(await fromAnn());
  const screens = new Set();
  for (let step = 0; step < 300; step++) {
    if (screens.has('word') && random.int(3) === 0) makeMischief(deck, random);
    else deck.perform(screens.has('word') ? player.act(deck, random) : 'press Enter\nwait 1s');
    screens.add(deck.state().screen);
    if (step % 20 === 0) lookAt(deck);
  }
  expect([...screens]).toEqual(expect.arrayContaining(['standings', 'challenges']));
  await (await Monkey.for(scrambledWords, 1)).verify(deck);
});
