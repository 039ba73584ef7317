// Friends pass one chain around with no discipline at all: old links, crossed links, and tabs closed at any moment.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import { Random } from '../../../emulator/index.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { makeMischief } from '../../endurance/mischief.ts';
import { Monkey } from '../../endurance/monkey.ts';
import { player } from '../../endurance/players/gridscrabble.ts';
import { Friend } from '../../support/friend.ts';
import { copiesOn, founder } from './support.ts';

const step = fc.record({
  who: fc.nat(3),
  /** How many links back the one that they open is. */
  link: fc.oneof(fc.nat(2), fc.nat(20)),
  atAFork: fc.constantFrom('P', 'K', 'T'),
  /** They close the tab after this many screens. */
  patience: fc.oneof(fc.nat(3), fc.constant(20), fc.constant(20)),
});

/** The lines of a chain's remixes, in order. */
const remixesOf = (text) => text.match(/^\w+ (skip|\w+ (across|down) \w+)$/gm).join('\n');

/** Answers whatever is asked, and makes one remix if it is their turn. */
function visit({ deck }, { link, atAFork, patience }) {
  deck.perform('wait 1');
  for (let screens = 0; screens < patience; screens++) {
    const { screen } = deck.state();
    if (screen === 'waiting' || screen === 'result') return;
    if (screen === 'fork') deck.perform(`press ${atAFork === 'P' && !deck.find('Play mine')[0] ? 'T' : atAFork}`);
    else deck.perform(screen === 'turn' ? player.act(deck, { int: () => link }) : 'press Enter');
  }
}

test('no remix is ever lost, in whatever order links are opened', async () => {
  let forks = 0;
  const exchange = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 24 }), async (steps) => {
    const friends = [await founder(), ...['Bob', 'Cy', 'Dee'].map((name) => new Friend(gridscrabble, name))];
    const links = [await friends[0].send()];
    const seen = friends.map((_, at) => (at === 0 ? [friends[0].sent.challenge.terms] : []));
    for (const each of steps) {
      const friend = await friends[each.who].open(links.at(-1 - (each.link % links.length)));
      visit(friend, each);
      links.push(await friend.send());
      seen[each.who].push(friend.invitation.challenge.terms, friend.sent.challenge.terms);

      // Every line of play that they have received or made is the start of a copy on their disk, in its one entry.
      const [copies, ...others] = copiesOn(friend.deck.files);
      expect([others.length, cardsAmong(friend.deck.files).length]).toEqual([0, 1]);
      for (const text of seen[each.who]) {
        expect(copies.some((copy) => `${remixesOf(copy)}\n`.startsWith(`${remixesOf(text)}\n`))).toBe(true);
      }
      if (copies.length > 1) forks++;
    }
  });
  await fc.assert(exchange, { numRuns: 6, seed: 12 });
  expect(forks).toBeGreaterThan(20);
});

test('monkeys who start in links meet no fault, and their tapes replay in sync', async () => {
  const [random, monkey] = [new Random(1), await Monkey.for(gridscrabble, 1)];
  const friends = [await founder(), new Friend(gridscrabble, 'Bob'), new Friend(gridscrabble, 'Zoë 🦊')];
  const links = [await friends[0].send()];
  const screens = new Set();
  for (let tape = 0; tape < 30; tape++) {
    const friend = await random.pick(friends).open(random.pick(links.slice(-4)));
    const { deck } = friend.play('wait 1');
    for (let burst = 0; burst < 10; burst++) {
      screens.add(deck.state().screen);
      for (let trick = random.int(3); trick > 0; trick--) makeMischief(deck, random);
      deck.releaseAll();
      deck.perform(player.act(deck, random));
    }
    await monkey.verify(deck);
    if (deck.shares().length > 0) links.push(await friend.send());
  }
  expect([...screens]).toEqual(expect.arrayContaining(['who', 'arrival', 'fork', 'turn']));
});
