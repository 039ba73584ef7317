import { expect, test } from 'vitest';
import { invitationOnDisk, invitationTo } from '../../../emulator/challenge/invitation.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { duel } from '../../support/duel.ts';
import { Friend } from '../../support/friend.ts';

test.each([
  [duel, 'CHARM'],
  [gridscrabble, 'gridscrabble 1\nplayer Fox red\nFox E8 across GRID\n'],
])('a challenge on a disk is found again by the id of its card', async (rom, terms) => {
  const { id, title, challenge } = await invitationTo(rom, { terms, results: [] });
  const { files } = (await new Friend(rom, 'Bob').open({ challenge })).play('wait 1').deck;
  expect(await invitationOnDisk(rom, files, id)).toMatchObject({ id, title });
  expect(await invitationOnDisk(rom, files, 'other')).toBeUndefined();
  const damaged = new Map(
    [...files].map(([name, bytes]) => [name, name.endsWith('.card') ? bytes : bytes.subarray(9)]),
  );
  expect(await invitationOnDisk(rom, damaged, id)).toBeUndefined();
});
