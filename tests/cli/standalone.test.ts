// A BASIC program as a game of its own.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStandalone } from '../../cli/publishing/programs.ts';
import { readLink, replayLink } from '../../emulator/host.ts';
import { standaloneRom } from '../../roms-src/standalone.ts';
import { makeHost, visit } from '../support/host.ts';
import { replayed } from '../support/toy.ts';
import { tape } from './support/games.ts';
import { scratchFolder } from './support/inkey.ts';

const textOf = (deck) => deck.lines().join('\n');
const read = (name, content, machine = 'zx81') =>
  readStandalone(join(scratchFolder({ [name]: content }), name), { machine });

test.for([
  ['Frog Choir.bas', '# Frogs\n# They sing.\n# More.\n', { id: 'frog-choir', title: 'Frogs', summary: 'They sing.' }],
  ['Éclair_2.BAS', '\ufeff\r\n#Cake\r\n#\r\n# Notes\r\n', { id: 'eclair-2', title: 'Cake', summary: undefined }],
  ['maze.bas', '# Auto 10\n', { id: 'maze', title: 'maze', summary: undefined }],
  ['sild.bas', '', { id: 'sild-listing', title: 'sild' }],
  ['迷路.bas', '', { id: 'program-fd00d5', title: '迷路' }],
])('%s names its game', async ([name, opening, names]) => {
  expect((await read(name, `${opening}10 PRINT "A"\n# Not a title\n`)).program).toMatchObject(names);
});

describe.for([
  ['zx81', '.p'],
  ['spectrum', '.tap'],
])('on the %s', ([machine, extension]) => {
  const LISTING = '10 PRINT "DRAW ";INT (RND*10000)\n20 INPUT A\n30 PRINT "GOT ";A\n';
  const play = async (lines, name = 'dice.bas', content = LISTING) => {
    const rom = standaloneRom((await read(name, content, machine)).program);
    return replayed(tape(lines, 'dice'), [rom]);
  };
  const drawOf = (deck) => /DRAW (\d+)/.exec(textOf(deck))[1];
  const ONCE = 'until "DRAW"\nwait 1s\ntype "7\\n"\nuntil "GOT 7"\nwait 1s';

  test('it keeps its last screen until Enter runs it again, with other random numbers', async () => {
    const stopped = await play(`${ONCE}\ntype "p1"\nwait 1s`);
    expect(textOf(stopped)).toContain('GOT 7');
    expect(stopped.state()).toMatchObject({ status: 'stopped' });
    expect(stopped.actions()).toEqual([{ label: 'Run again', key: 'Enter' }]);
    const again = await play(`${ONCE}\npress Enter\nwait 2s`);
    expect(again.state()).toMatchObject({ status: 'input', report: '' });
    expect(textOf(again)).not.toContain('GOT');
    expect(drawOf(again)).not.toBe(drawOf(stopped));
  });

  test('it runs again after a rewind, and its link does not carry it', async () => {
    const deck = await play(`${ONCE}\nwait 600s\npress Enter\nwait 2s\ntype "8\\n"\nuntil "GOT 8"`);
    const end = textOf(deck);
    deck.seek(Math.floor(deck.length / 2));
    deck.seek();
    expect(textOf(deck)).toBe(end);
    const link = replayLink(deck);
    expect(link.carries).toEqual([]);
    expect(readLink(link.fragment, [deck.rom]).header.files.size).toBe(0);
  });

  test(`it runs from a ${extension} file`, async () => {
    const bytes = (await read('dice.bas', LISTING, machine)).source.write(extension, 'dice');
    expect((await play(ONCE, `dice${extension}`, bytes)).rom.title).toBe('dice');
  });
});

test('one that runs on by itself is not saved again every few seconds', async () => {
  const [rom, host] = [standaloneRom((await read('spin.bas', '10 GOTO 10\n')).program), makeHost()];
  const session = await visit(rom, host, 'a');
  const saveAfter = async (seconds) => {
    session.advance(seconds * 50);
    await session.persist();
    return host.saves.get(rom.id);
  };
  const saved = await saveAfter(2);
  expect(await saveAfter(60)).toBe(saved);
  expect(await saveAfter(400)).not.toBe(saved);
});
