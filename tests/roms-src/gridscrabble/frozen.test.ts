// The samples of version 2 of the chain file, of a link that has been there and back, and of the library's files.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { invitationTo } from '../../../emulator/challenge/invitation.ts';
import { toFiles } from '../../../emulator/core/disk.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { scoresByName } from '../../../roms-src/gridscrabble/rules/position.ts';
import { frozen } from '../../frozen/samples.ts';
import { Friend } from '../../support/friend.ts';
import { referee, textOf } from './support.ts';

const [link, chain, disk] = ['link', 'txt', 'json'].map((kind) => textOf(frozen(`gridscrabble-challenge.${kind}`)));
const cy = () => new Friend(gridscrabble, 'Cy').switchOn({ files: toFiles(JSON.parse(disk)) });

test('the samples are as they were written', () => {
  expect(
    createHash('sha256')
      .update(link + chain + disk)
      .digest('hex'),
  ).toBe('d178e8a194a1381d17a998797436e0fe4bb95735bd4d65097729686c9cc0c804');
});

test('the chain has its id, its length and its scores', () => {
  const { id, position } = referee(chain);
  expect([id, position.limit, scoresByName(position)]).toEqual(['d3xyk6qoq5vx', 30, { Ann: 5, Bob: 15, Cy: 6 }]);
});

test('the link opens, and finds its chain on the disk with the player and the branch', async () => {
  const friend = await (await cy()).open(link);
  expect(friend.invitation).toMatchObject({ title: 'Chain of Ann and Bob', challenge: { from: { name: 'Bob' } } });
  friend.play('expect "had 2 remixes"\npress Enter\nclick "Menu"\nexpect "You are Cy."\npress B\nexpect "Cy: DEW"');
  expect(friend.deck.state().scores).toEqual({ Ann: 5, Bob: 15, Cy: 6 });
});

test('a chain with no id is still found, by its content and by the name that its file had', async () => {
  const terms = 'gridscrabble 1\nplayer Fox red\nFox E8 across QUIZ';
  (await (await cy()).open(await invitationTo(gridscrabble, { terms, results: [] }))).play('expect "Nothing new"');
  const { deck } = (await (await cy()).switchOn({ options: { open: 'Old.txt' } })).play('wait 1');
  expect(deck.state()).toMatchObject({ screen: 'waiting', scores: { Fox: 51 } });
});
