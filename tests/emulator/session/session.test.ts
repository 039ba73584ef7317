import { describe, expect, test } from 'vitest';
import { readLink } from '../../../emulator/deck/link.ts';
import { shareLink } from '../../../emulator/deck/sharing.ts';
import { Session } from '../../../emulator/session/session.ts';
import { sild } from '../../../roms-src/sild/rom.ts';
import { makeHost, type, visit } from '../../support/host.ts';
import { notebook, tapeOf } from '../../support/toy.ts';

const ownGame = (host, keys = '') => visit(notebook, host, keys);
const logOf = (session) => session.deck.state().log.join('');

describe('coming back', () => {
  test('in mid-game replays the tape and goes on', async () => {
    const host = makeHost();
    await ownGame(host, 'ab');
    await ownGame(host, 'c');
    const session = await ownGame(host);
    expect([logOf(session), session.deck.header.seed]).toEqual(['ABC', 100]);
  });

  test('at rest starts a new tape from the disk, with a fresh seed, settings kept and launch options dropped', async () => {
    const host = makeHost();
    const first = await ownGame(host);
    await first.restart({ options: { region: 'pal', page: '2' } });
    await type(first, 'abs');
    const { deck } = await ownGame(host);
    expect([deck.frame, deck.state().saved, deck.header.seed, deck.header.options]).toEqual([
      0,
      'AB',
      102,
      { region: 'pal' },
    ]);
  });

  test('after a crash starts from the disk', async () => {
    const host = makeHost();
    const session = await ownGame(host, 'asb');
    await expect(type(session, 'x')).rejects.toThrow('tore');
    await session.persist();
    expect((await ownGame(host)).deck.state()).toMatchObject({ saved: 'A', log: [] });
  });

  test.each([
    ['does not replay', (save) => ({ ...save, tape: save.tape.replace('key-down b', 'key-down q') }), 'A'],
    ['newer Inkey', (save) => ({ ...save, inkeySave: 3 }), 'A'],
    ['damaged', (save) => ({ ...save, tape: 7 }), 'A'],
    ['damaged', () => 'rubbish', ''],
  ])('a save that says "%s" is set aside, and what is sound of its disk is used', async (cause, spoil, saved) => {
    const host = makeHost();
    await ownGame(host, 'asb');
    const spoilt = spoil(host.saves.get('toy'));
    host.saves.set('toy', spoilt);
    expect((await ownGame(host)).deck.state()).toMatchObject({ saved, log: [] });
    expect(host.aside).toEqual([spoilt]);
    expect(host.notices).toEqual([expect.stringContaining(cause)]);
  });
});

describe('side tapes', () => {
  test('a rewind played on is kept apart, and loses nothing later', async () => {
    const host = makeHost();
    const session = await ownGame(host, 'abcs');
    await session.rewind();
    session.deck.seek(3);
    session.playFromHere();
    await type(session, 'zsy');
    const { key } = session;
    expect([session.mode, logOf(session)]).toEqual(['side', 'AZY']);

    await session.playOwn();
    expect([session.mode, logOf(session)]).toEqual(['own', 'ABC']);
    const later = await ownGame(host);
    expect(later.deck.state().saved).toBe('ABC');
    await later.resumeSide(key);
    expect(logOf(later)).toBe('AZY');
  });

  test('a rewind can be ended, which goes back to the game as it was', async () => {
    const session = await ownGame(makeHost(), 'abc');
    await session.rewind();
    expect([session.rewound, logOf(session)]).toEqual([true, '']);
    await session.endRewind();
    expect([session.rewound, session.mode, logOf(session)]).toEqual([false, 'own', 'ABC']);
  });

  test('watching a tape takes no input and stores nothing', async () => {
    const host = makeHost();
    const session = new Session(notebook, host);
    await session.open(tapeOf('type "hi"\nshot "end"'));
    await type(session, 'zzz');
    expect([session.mode, logOf(session), session.deck.length, host.saves.size]).toEqual(['watching', 'HI', 8, 0]);
  });

  test('a link leaves the save alone, and resumes when opened again', async () => {
    const host = makeHost();
    await ownGame(host, 'as');
    const own = host.saves.get('toy');
    const link = shareLink(notebook, { label: 'Notes', options: {}, files: { notes: 'THEIRS' } }).fragment;
    const follow = async (typed) => {
      const session = new Session(notebook, host);
      await session.open(readLink(link, [notebook]));
      await type(session, typed);
      return session;
    };
    await follow('b');
    const session = await follow('c');
    expect([logOf(session), host.saves.get('toy')]).toEqual(['BC', own]);
  });

  test('a restart keeps the unfinished game', async () => {
    const host = makeHost();
    await (await ownGame(host, 'ab')).restart();
    expect([...host.saves.keys()]).toEqual(['toy', expect.stringMatching(/^toy\/side\//)]);
  });

  test('a restart at rest keeps one only if it would replace a file', async () => {
    const host = makeHost();
    const session = await ownGame(host, 'as');
    await session.restart({ seed: 1, files: new Map([['more', Uint8Array.of(1)]]) });
    expect(await host.store.keys('toy/side/')).toEqual([]);
    const kept = await session.restart({ files: new Map([['notes', Uint8Array.of(66)]]) });
    expect(session.deck.state().saved).toBe('B');
    await session.resumeSide(kept);
    expect(session.deck.state().saved).toBe('A');
  });

  test('a new deal of Sild keeps the one in progress, although that was at rest', async () => {
    const host = makeHost();
    const session = new Session(sild, host);
    await session.playOwn();
    await session.restart({ options: { deal: '12' } });
    await type(session, '1t');
    await session.restart({ options: { deal: '77' } });
    await session.resumeSide([...host.saves.keys()][1]);
    expect(session.deck.state()).toMatchObject({ deal: 12, piecesLeft: 39 });
  });

  test('a restart is refused if what it would replace cannot be kept', async () => {
    const host = makeHost();
    const session = await ownGame(host, 'ab');
    host.store.write = async () => {};
    await expect(session.restart({ seed: 1 })).rejects.toThrow('could not be kept');
    expect([logOf(session), host.notices]).toEqual(['AB', []]);
  });
});

test('a tape near its limit is renewed at the next rest, and not before', async () => {
  const session = await ownGame(makeHost(), 'a');
  session.deck.advance(60 * 3600 * 20);
  await type(session, 'b');
  expect(logOf(session)).toBe('AB');
  await type(session, 's');
  expect([session.deck.frame, session.deck.state().saved]).toEqual([0, 'AB']);
});

test("a host's settings reach the ROMs that have them", async () => {
  const session = await ownGame({ ...makeHost(), settings: () => ({ region: 'pal', pointer: 'finger' }) });
  expect(session.deck.header.options).toEqual({ region: 'pal' });
});
