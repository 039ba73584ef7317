import { describe, expect, it } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { invitationTo } from '../../../emulator/challenge/invitation.ts';
import { toFiles } from '../../../emulator/core/disk.ts';
import { textOfFile } from '../../../emulator/core/saved-file.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { encodeText } from '../../../emulator/index.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { newChain, remixOf, withRemix } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { entryFile } from '../../../roms-src/gridscrabble/state/library/entry.ts';
import { newMatch } from '../../../roms-src/gridscrabble/state/match.ts';
import { Friend } from '../../support/friend.ts';
import { copiesOn, founder, HEADER, lexicons, opened, textOf } from './support.ts';

const chainOf = (name, word) => `gridscrabble 1\nplayer ${name} red\nplayer Me cyan\n${name} E8 across ${word}\n`;
const setup = { entrants: [{ name: 'Fox', colour: 'red' }], each: 10 };
const RELEASED_DISK = {
  'Abe-Me.txt': `${chainOf('Abe', 'GRID')}Me G6 down SKI\n`,
  'Abe-Me 2.txt': chainOf('Abe', 'GRID'),
  'Bea-Me.txt': chainOf('Bea', 'QUIZ'),
  'Cal-Me.txt': chainOf('Cal', 'JINX'),
  'Dot-Me.txt': chainOf('Dot', 'WALTZ'),
  letter: 'Dear diary',
  'gridscrabble.json': JSON.stringify({ inkey: 1, data: { setup, current: { file: 'Bea-Me.txt', me: 'Me' } } }),
};
const LOAD = 'press Enter\nclick "Load"';

const withDisk = (files = RELEASED_DISK) => new Friend(gridscrabble, 'Me').switchOn({ files: toFiles(files) });
const wordsIn = (deck) =>
  ['GRID', 'QUIZ', 'JINX', 'WALTZ', 'diary'].filter((word) =>
    replayLink(deck).tape.includes(`${word === 'diary' ? 'Dear' : 'across'} ${word}`),
  );

describe('a disk of the first release', () => {
  it('continues its game as the same player, and reads no other', async () => {
    const { deck } = (await withDisk()).play('type "\\nc"');
    expect([deck.state().turn, wordsIn(deck)]).toEqual(['Me', ['QUIZ']]);
  });

  it('gets one card a chain when Load is first opened, and later replays carry no chain', async () => {
    const me = (await withDisk()).play(LOAD);
    expect(
      cardsAmong(me.deck.files)
        .map(({ title }) => title.slice(9, 12))
        .sort(),
    ).toEqual(['Abe', 'Bea', 'Cal', 'Dot']);
    expect(replayLink(me.deck).names).toEqual(expect.arrayContaining(['Abe', 'Dot']));
    (await me.switchOn()).play(`${LOAD}\nclick "More"\nexpect "Not a legal chain"`);
    expect(wordsIn(me.deck)).toEqual([]);
    me.play('click "letter"\nexpect "this is not"');
    expect(textOf(me.deck.files.get('letter'))).toBe('Dear diary');
  });

  it('has its own copy of a chain found when a link brings an older one', async () => {
    const me = await withDisk();
    (await me.open(await invitationTo(gridscrabble, { terms: chainOf('Abe', 'GRID'), results: [] }))).play(
      'expect "You have a newer copy"',
    );
    expect([me.deck.state().remix, wordsIn(me.deck)]).toEqual([2, ['GRID']]);
  });

  it('still opens a file by its name once it has been moved', async () => {
    const me = (await withDisk()).play(LOAD);
    expect((await me.switchOn({ options: { open: 'Cal-Me.txt' } })).play('wait 1').deck.state().scores).toHaveProperty(
      'Cal',
    );
  });
});

it('puts no other chain into the replay of a link, on a well-used disk', async () => {
  const me = (await withDisk()).play(`${LOAD}\npress 1\nwait 1`);
  (await me.open(await (await founder('zebra')).send())).play('type "\\n\\n\\n"');
  const { tape, names } = replayLink(me.deck);
  expect(tape).not.toMatch(/Abe|Bea|Cal|Dot|GRID|QUIZ|JINX|WALTZ/);
  expect(names.toSorted()).toEqual(['Ann', 'Me']);
});

it('leaves the player’s own game whole under Load when a link is opened', async () => {
  const me = (await withDisk({})).play('type "\\n\\n\\ne8quiz\\n\\n"\nwait 3s');
  const before = me.deck.state();
  (await me.open(await (await founder()).send())).play('click "Quit"\nclick "Load"\nclick "Fox and Owl"');
  expect(me.deck.state()).toEqual(before);
});

describe('Load', () => {
  it('shows the players, whose move it is, the date, the scores and the last remix', async () => {
    const ann = (await founder()).play('press Escape\ntype "ql"');
    expect(ann.deck.lines().join('\n')).toMatch(
      /1 Ann .*Nobody has joined +\d+ \w{3} \d{4}\s+Ann 21\s+#1 Ann, GRID \+21/s,
    );
  });

  it('deletes a chain once that is confirmed, and with it Continue', async () => {
    const ann = (await founder()).play('press Escape\ntype "qld1\\n"');
    expect(copiesOn(ann.deck.files)).toHaveLength(1);
    ann.play('type "d1y"\nexpect "New game"');
    expect([[...ann.deck.files.keys()], ann.deck.find('Continue')]).toEqual([['gridscrabble.json'], []]);
  });

  it('makes a lost card again, and sets a damaged entry aside', async () => {
    const { files } = (await founder()).deck;
    const [{ file }] = cardsAmong(files);
    (await withDisk({ [file]: files.get(file) })).play(`${LOAD}\nexpect "GRID +21"`);
    const cheat = textOf(files.get(file)).replace('GRID', 'QQQQ');
    const { deck } = (await withDisk({ ...Object.fromEntries(files), [file]: cheat })).play(
      `${LOAD}\npress 1\nexpect "damaged"`,
    );
    expect([textOf(deck.files.get(`${file}.aside`)), cardsAmong(deck.files)]).toEqual([cheat, []]);
  });
});

describe('what is saved after each remix', () => {
  it('has a card that tells of the latest remix, and of when it was made', async () => {
    const deck = await opened(HEADER, 'type "e"\ntype "e8grid\\n\\n"\nwait 2s');
    deck.perform('clock 2031-05-06 07:08:00\ntype "h8dog\\n\\n"\nwait 1s');
    deck.perform('clock 2032-01-01 00:00:00\nwait 1s');
    const [card] = cardsAmong(deck.files);
    expect(card.detail).toContain('Remix 2: Owl, DOG');
    expect(card.changedAt).toMatch(/^2031-05-06 07:08/);
  });

  it.each(['"', '\\', '😀'])('fits the room that is held for it, with names made of %s', (character) => {
    const entrants = ['red', 'cyan'].map((colour, at) => ({ name: character.repeat(11) + at, colour }));
    let chain = newChain(undefined, entrants);
    for (let at = 0; at < 6; at++) chain = withRemix(chain, remixOf(chain.position, at % 2, undefined));
    const match = { ...newMatch('entry', chain), branches: [chain, chain], from: character.repeat(12) };
    const format = entryFile('entry', lexicons);
    expect(encodeText(textOfFile(format, match)).length).toBeLessThan(format.atMost(match));
  });
});
