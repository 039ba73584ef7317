// What a player gets back after leaving a game, however they leave it.

import { describe, expect, test } from 'vitest';
import { Library } from '../../../emulator/session/library.ts';
import { readSave } from '../../../emulator/session/save.ts';
import { Session } from '../../../emulator/session/session.ts';
import { idle, makeHost, type, visit } from '../../support/host.ts';
import { notebook, replayed, tapeOf, toyRom } from '../../support/toy.ts';

const logOf = (session) => session.deck.state().log.join('');
const MEGABYTE = 1024 * 1024;

describe('a key that was down when the player left is up', () => {
  async function holdingA(host = makeHost()) {
    const session = await visit(notebook, host);
    session.send({ type: 'key-down', key: 'a' });
    session.advance(2);
    await session.persist();
    return session;
  }

  /** A key that the machine took to be still down could not be pressed again. */
  async function expectPressable(session) {
    session.advance(2);
    await type(session, 'a');
    expect(logOf(session)).toBe('AA');
  }

  test('when the game is resumed', async () => {
    const host = makeHost();
    await holdingA(host);
    await expectPressable(await visit(notebook, host));
  });

  test('after a rewind', async () => {
    const session = await holdingA();
    await session.rewind();
    await session.endRewind();
    await expectPressable(session);
  });

  test('on playing on from a replay', async () => {
    const session = new Session(notebook, makeHost());
    await session.open(tapeOf('key-down a\nwait 9'));
    session.advance(2);
    session.playFromHere();
    await expectPressable(session);
  });
});

describe('a resumed game', () => {
  test('with a clock running has lost none of the time that passed after the last press', async () => {
    const timed = toyRom(function* (zx) {
      yield* zx.nextKey();
      yield* zx.wait(10_000);
    });
    const host = makeHost();
    const session = await visit(timed, host, 'a');
    session.advance(500);
    await session.persist();
    expect((await visit(timed, host)).deck.frame).toBe(504);
  });

  test('with no clock running was not saved again while it waited', async () => {
    const host = makeHost();
    const session = await visit(notebook, host, 'a');
    const saved = host.saves.get('toy');
    session.advance(500);
    await session.persist();
    expect(host.saves.get('toy')).toBe(saved);
  });

  test('has the progress made in one rest after another', async () => {
    const host = makeHost();
    await type(await visit(notebook, host, 'as'), 'bs');
    expect((await visit(notebook, host)).deck.state().saved).toBe('AB');
  });

  test("has today's date", async () => {
    const calendar = toyRom(function* (zx, state) {
      for (;;) state.log.push(yield* zx.nextKey(), zx.now().year);
    });
    const host = makeHost();
    await visit(calendar, host, 'a');
    const later = { ...host, now: () => ({ ...host.now(), year: 2030 }) };
    expect(logOf(await visit(calendar, later, 'b'))).toBe('A2026B2030');
  });

  test('has the settings of a restart, even if nothing was played after it', async () => {
    const host = makeHost();
    const session = await visit(notebook, host);
    await session.restart({ options: { region: 'pal' } });
    await session.restart({ seed: 1 });
    await session.restart({ seed: 2 });
    expect(host.saves.get('toy').tape).toContain('seed 2\n');
    expect((await visit(notebook, host)).deck.header.options).toEqual({ region: 'pal' });
  });

  test('has the presses made just before a rewind', async () => {
    const host = makeHost();
    const session = await visit(notebook, host, 'a');
    session.deck.perform('press b');
    await session.rewind();
    expect(logOf(await visit(notebook, host))).toBe('AB');
  });
});

test('a game that is idle and at rest is not saved over and over', async () => {
  const host = makeHost();
  const session = await visit(notebook, host, 'as');
  host.saves.clear();
  idle(session, 1);
  await session.persist();
  expect(host.saves.size).toBe(0);
});

test.each([
  ['of another game', { rom: 'sild' }],
  ['with a file that is not Base64', { disk: [['notes', '!']] }],
  ['with a name that no file can have', { disk: [['', 'QQ==']] }],
  ['with an unknown setting', { settings: { region: 'secam' } }],
])('a save %s is set aside, and is not resumed', async (_, fields) => {
  const host = makeHost();
  await visit(notebook, host, 'ab');
  const spoilt = { ...host.saves.get('toy'), ...fields };
  host.saves.set('toy', spoilt);
  expect([logOf(await visit(notebook, host)), host.aside]).toEqual(['', [spoilt]]);
});

test('a crash is not held against the save', async () => {
  const host = makeHost();
  const session = await visit(notebook, host, 'ab');
  await expect(type(session, 'x')).rejects.toThrow('tore');
  await session.persist();
  await visit(notebook, host);
  expect([host.aside, host.notices]).toEqual([[], []]);
});

describe('a link', () => {
  async function follow(host, body = 'option page 2') {
    const session = new Session(notebook, host);
    await session.open(tapeOf(body));
    return session;
  }

  test("is played with a fresh seed, today's date and the host's settings", async () => {
    const host = { ...makeHost(), settings: () => ({ region: 'pal' }) };
    const { header } = (await follow(host)).deck;
    expect(header).toMatchObject({ seed: 100, clock: host.now(), options: { page: '2', region: 'pal' } });
  });

  test('is not kept for a look, but is for a dropped file', async () => {
    const host = makeHost();
    const session = await follow(host);
    idle(session, 1);
    await session.persist();
    expect(host.saves.size).toBe(0);
    session.dropFile('notes', Uint8Array.of(65));
    await session.persist();
    expect((await follow(host)).deck.state().saved).toBe('A');
  });

  test('to another game is refused, and play goes on', async () => {
    const session = await visit(notebook, makeHost(), 'a');
    const other = { ...notebook, id: 'other', title: 'Other' };
    await expect(session.open(tapeOf('', other))).rejects.toThrow('This tape is for Other');
    expect([session.mode, logOf(session)]).toEqual(['own', 'A']);
  });

  test('whose replay fails a check can be watched up to there, with a warning', async () => {
    const host = makeHost();
    const { deck } = await follow(host, 'type "ab"\nexpect "C"\nwait 9');
    expect([deck.length, host.notices]).toEqual([8, [expect.stringContaining('expected "C"')]]);
  });

  test('whose replay runs past a limit is refused', async () => {
    await expect(follow(makeHost(), 'wait 24h\nuntil "never"')).rejects.toThrow('at most 24 hours');
  });

  test('cannot be restarted while it is being watched', async () => {
    await expect((await follow(makeHost(), 'wait 9')).restart()).rejects.toThrow('play on from it first');
  });
});

test('a file that is dropped twice is on the disk once, and a different one gets another name', async () => {
  const session = await visit(notebook, makeHost());
  expect([65, 65, 66].map((byte) => session.dropFile('a.txt', Uint8Array.of(byte)))).toEqual([
    'a.txt',
    'a.txt',
    'a 2.txt',
  ]);
});

test('the player is told when the disk is too full to save on', async () => {
  const host = makeHost();
  const hoarder = toyRom(function* (zx) {
    yield* zx.nextKey();
    zx.disk.write('hoard', new Uint8Array(4 * MEGABYTE));
  });
  await visit(hoarder, host, 'a');
  expect(host.notices).toEqual([expect.stringContaining('"hoard" was not saved')]);
});

test('a tape that fills up in mid-game is kept, and play goes on from the disk', async () => {
  const host = makeHost();
  const session = await visit(notebook, host, 'asb');
  session.deck.advance(60 * 3600 * 25);
  await session.persist();
  await type(session, 'c');
  expect([session.deck.state().saved, logOf(session), host.notices[0]]).toEqual([
    'A',
    'C',
    expect.stringContaining('full'),
  ]);
  const library = new Library(session.archive);
  const [, kept] = await library.list();
  expect((await replayed((await library.load(kept.key)).tape())).state().log).toEqual(['A', 'B']);
});

test('a small record cannot stand for gigabytes, by naming one piece again and again', async () => {
  const host = makeHost();
  await visit(notebook, host, 'a');
  const save = host.saves.get('toy');
  const tape = (count) => ({ pieces: Array(count).fill('0'.repeat(16)), length: 0, frames: 0, chapters: [] });
  const problemOf = (notes) => readSave({ ...save, notes: { ...save.notes, ...notes } }, notebook).problem;
  expect(problemOf({ pieces: tape(513).pieces, earlier: [tape(256), tape(513)] })).toBeUndefined();
  expect(problemOf({ pieces: tape(2000).pieces })).toBe('it is damaged');
  expect(problemOf({ earlier: Array(100).fill(tape(500)) })).toBe('it is damaged');
});
