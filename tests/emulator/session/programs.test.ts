// The player's BASIC programs in a store: each is a game of its own, and nothing that is opened or imported loses one.

import { describe, expect, test } from 'vitest';
import {
  Archive,
  clashesIn,
  draftKey,
  importRecords,
  Library,
  Programs,
  textIn,
  toBytes,
  withPrograms,
} from '../../../emulator/host.ts';
import { zx81Basic } from '../../../roms-src/basic/rom.ts';
import { makeHost, type, visit } from '../../support/host.ts';

const ECHO = '10 INPUT A$\n20 PRINT "HI ";A$\n30 GOTO 10\n';
const SHOUT = ECHO.replace('HI', 'OI');

const add = (host, text, file = 'echo.bas') => new Programs(zx81Basic, host).add({ file, content: toBytes(text) });
const exported = (host) => structuredClone([...host.saves]);
const screenOf = async (program, host) => (await visit(program.rom, host)).deck.lines().join('\n');
const draft = (text) => ({ inkeyDraft: 1, savedAt: '', text, taken: [] });
const dayLater = (host) => ({ ...host, now: () => ({ ...host.now(), day: host.now().day + 1 }) });

async function shelfAt(host) {
  const own = await new Programs(zx81Basic, host).own();
  return Object.fromEntries(own.map(({ source }) => [source.file, textIn(source.content)]));
}

async function answer(program, host, word) {
  const session = await visit(program.rom, host);
  session.advance(30);
  await type(session, [...word, 'Enter']);
  session.advance(30);
  await session.persist();
  return session;
}

describe('a program', () => {
  test('is known by its content, and has a save of its own', async () => {
    const host = makeHost();
    const echo = await add(host, ECHO);
    await answer(echo, host, 'ada');
    const [again, other] = [await add(host, ECHO, 'copy.bas'), await add(host, SHOUT)];
    await answer(other, host, 'bob');
    expect(again.key).toBe(echo.key);
    expect(await shelfAt(host)).toEqual({ 'echo.bas': ECHO, 'echo 2.bas': SHOUT });
    expect(await screenOf(again, host)).toMatch(/^HI ADA\s*\n\s*\n/);
    expect(await screenOf(other, host)).toContain('OI BOB');
    expect(host.saves.has('zx81-basic')).toBe(false);
  });

  test('that has been edited is left alone when its first file is opened again', async () => {
    const host = makeHost();
    const echo = await add(host, ECHO);
    await new Programs(zx81Basic, host).replace(echo, toBytes(SHOUT));
    expect((await add(host, ECHO)).key).not.toBe(echo.key);
    expect(await shelfAt(host)).toEqual({ 'echo.bas': SHOUT, 'echo 2.bas': ECHO });
  });

  test('starts again after a change of options, or with its file deleted, and the old run is a recording', async () => {
    const host = makeHost();
    const echo = await add(host, ECHO);
    const session = await answer(echo, host, 'ada');
    await session.swapFile('echo.bas', undefined);
    await session.restart({ options: { speed: '4' } }, { mayKeep: false });
    session.advance(30);
    expect([session.deck.state().status, session.deck.header.options.speed]).toEqual(['input', '4']);
    expect(await new Library(session.archive).list()).toMatchObject([{ kind: 'ended' }]);
  });

  test('is never tidied away, and once deleted goes only after a day', async () => {
    const host = makeHost();
    const [echo, shout] = [await add(host, ECHO), await add(host, SHOUT)];
    for (const program of [echo, shout]) await answer(program, host, 'ada');
    await new Programs(zx81Basic, host).delete(shout);
    const before = [...host.saves.keys()];
    await new Programs(zx81Basic, host).tidy();
    for (const rom of await withPrograms([zx81Basic], host))
      await new Library(new Archive(rom, dayLater(host))).tidy(0);
    expect([...host.saves.keys()]).toEqual(before);
    await new Programs(zx81Basic, dayLater(host)).tidy();
    expect([...host.saves.keys()]).toEqual([`${echo.key}/source`, echo.key]);
  });

  test('that is left running is saved seldom, and at once when the player leaves', async () => {
    const host = makeHost();
    const loop = await add(host, '10 GOTO 10\n');
    const session = await visit(loop.rom, host);
    const saves = new Set();
    for (let second = 0; second < 600; second += 20) {
      session.advance(1200);
      await session.persist();
      saves.add(host.saves.get(loop.key));
    }
    expect(saves.size).toBe(3);
    session.advance(7);
    session.send({ type: 'suspend' });
    await session.persist();
    expect(host.saves.get(loop.key).notes.frames).toBe(36_007);
  });
});

describe('an import', () => {
  test('brings programs with their play and their drafts, once', async () => {
    const [there, here] = [makeHost(), makeHost()];
    const echo = await add(there, ECHO);
    await answer(echo, there, 'ada');
    there.saves.set(draftKey(echo.rom), draft(SHOUT));
    await new Programs(zx81Basic, there).delete(await add(there, '10 STOP\n', 'gone.bas'));
    expect(await importRecords(exported(there), [zx81Basic], here)).toMatchObject({ programs: 1, unsound: 0 });
    expect(await importRecords(exported(there), [zx81Basic], here)).toMatchObject({ programs: 0, taken: [] });
    expect(await shelfAt(here)).toEqual({ 'echo.bas': ECHO });
    expect(await screenOf(echo, here)).toContain('HI ADA');
    expect(here.saves.get(draftKey(echo.rom)).text).toBe(SHOUT);
  });

  test('asks which play of a program to go on with', async () => {
    const [there, here] = [makeHost(), makeHost()];
    await answer(await add(there, ECHO), there, 'ada');
    const echo = await add(here, ECHO);
    await answer(echo, here, 'bob');
    const [{ rom }] = await clashesIn(exported(there), [zx81Basic], here);
    await importRecords(exported(there), [zx81Basic], here, [rom]);
    expect(await screenOf(echo, here)).toContain('HI ADA');
    expect(await new Library(new Archive(echo.rom, here)).list()).toMatchObject([{ kind: 'mine' }, { kind: 'side' }]);
  });

  test('keeps both of two programs, and of two drafts, that have gone different ways', async () => {
    const [there, here] = [makeHost(), makeHost()];
    const [theirs] = [await add(there, ECHO), await add(here, ECHO)];
    await new Programs(zx81Basic, there).replace(theirs, toBytes(SHOUT));
    await answer(theirs, there, 'ada');
    there.saves.set(draftKey(zx81Basic), draft('10 REM THERE'));
    here.saves.set(draftKey(zx81Basic), draft('10 REM HERE'));
    for (let time = 0; time < 2; time++) await importRecords(exported(there), [zx81Basic], here);
    expect(await shelfAt(here)).toEqual({
      'echo.bas': ECHO,
      'echo 2.bas': SHOUT,
      'ZX81 BASIC draft.bas': '10 REM THERE',
    });
    expect(await screenOf(await add(here, SHOUT), here)).toContain('OI ADA');
    expect([here.saves.get(draftKey(zx81Basic)).text, here.aside]).toEqual(['10 REM HERE', []]);
  });
});
