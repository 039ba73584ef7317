import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readStandalone } from '../../cli/publishing/programs.ts';
import { Deck, readLink } from '../../emulator/host.ts';
import { standaloneRom } from '../../roms-src/standalone.ts';
import { frozen } from './samples.ts';

test('a link from a published BASIC program replays in sync, through a break and a second run', async () => {
  const link = frozen('published.link');
  expect(createHash('sha256').update(link).digest('hex')).toBe(
    '907b931aa57d8b11fc27c39940ec30932bcca8d98f6b480d26e5f766406900ae',
  );
  const { program } = await readStandalone('tests/frozen/zx81-basic.bas', { machine: 'zx81' });
  const deck = await Deck.replay(readLink(Buffer.from(link).toString(), [standaloneRom(program)]));
  deck.seek();
  expect(deck.lines().join('\n')).toMatch(/BOB HAS \d+/);
});
