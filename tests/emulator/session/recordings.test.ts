// What becomes of past play: over several visits, after a rewind, when it is deleted, and when space runs out.

import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { Library } from '../../../emulator/session/library.ts';
import { Session } from '../../../emulator/session/session.ts';
import { summaryOfSave } from '../../../emulator/session/summary.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { idle, makeHost, type, visit } from '../../support/host.ts';
import { notebook, replayed, tapeOf, toyRom } from '../../support/toy.ts';

const PILE = { name: 'pile', version: 1, parse: (data) => String(data) };

/** A game of four letters that is always at rest, as Sild is, so that every visit is a new tape. */
const stacker = {
  ...toyRom(),
  load: async () => (zx) => {
    const pile = zx.disk.keep(PILE, '');
    return {
      *run() {
        for (;;) {
          const key = yield* zx.nextKey();
          pile.set(pile.value.length === 4 ? key : pile.value + key);
          zx.chapter(pile.value);
        }
      },
      state: () => ({ pile: pile.value }),
      syncFields: ['pile'],
      atRest: () => true,
      currentGame: () =>
        pile.value === '' ? undefined : { title: `Pile ${pile.value[0]}`, outcome: pile.value[3] && 'full' },
    };
  },
};

async function afterVisits(...visits) {
  const host = makeHost();
  let hour = 0;
  host.now = () => ({ year: 2026, month: 1, day: 2 + Math.floor(hour / 24), hour: hour % 24, minute: 0, second: 0 });
  const come = (keys = '', hours = 1) => {
    hour += hours;
    return visit(stacker, host, keys);
  };
  let session = await come(visits[0]);
  for (const keys of visits.slice(1)) session = await come(keys);
  return { host, session, come, library: new Library(session.archive) };
}

const listed = async (library) =>
  (await library.list()).map(({ kind, title, visits }) => `${kind}: ${title} (${visits})`);
const namesOf = (deck) => deck.chapters.map(({ name }) => name);
const piecesIn = (host) => [...host.saves.keys()].filter((key) => key.includes('/piece/'));

describe('a game that is played over several visits', () => {
  test('has one timeline, with its chapters and marks, which short visits do not disturb', async () => {
    const { session, come } = await afterVisits('a');
    session.deck.mark();
    await session.persist();
    for (const keys of ['', 'b', '', '']) await come(keys);
    const { deck } = await come('c');
    expect([namesOf(deck), deck.earlier.length]).toEqual([['A', 'mark 1', 'AB', 'ABC'], 2]);
    deck.mark();
    expect(namesOf(deck).at(-1)).toBe('mark 2');
  });

  test('winds back to any frame, just as playing up to it would show', async () => {
    const { session } = await afterVisits('a', 'b', 'c');
    const [played, sought] = [session.deck.copy(), session.deck.copy()];
    const seen = [];
    for (played.advance(0); !played.ended; played.advance(1)) seen.push([played.frame, played.state().pile]);
    expect(seen.map(([frame]) => frame)).toEqual(seen.map((_, at) => at));
    expect(new Set(seen.map(([, pile]) => pile))).toEqual(new Set(['A', 'AB', 'ABC']));
    for (const [frame, pile] of [...seen.toReversed(), seen.at(-1), seen[0]]) {
      sought.seek(frame);
      expect([sought.frame, sought.state().pile, sought.length]).toEqual([frame, pile, session.deck.length]);
    }
  });

  test('is shared whole, as a link or a file', async () => {
    const { session } = await afterVisits('a', 'b', 'c');
    for (const tape of [
      readLink(replayLink(session.deck).fragment, [stacker]),
      readTape(session.deck.recording(), 'whole.tape', [stacker]),
    ]) {
      const deck = await Deck.replay(tape);
      deck.seek();
      expect([deck.chapters, deck.frame]).toEqual([session.deck.chapters, session.deck.frame]);
    }
  });

  test('can be played on from an earlier visit, and keeps the visits before that', async () => {
    const { host, session } = await afterVisits('a', 'b', 'c');
    await session.rewind();
    session.deck.seek(session.deck.chapters[1].frame + 3);
    session.playFromHere();
    await type(session, 'x');
    const again = new Session(stacker, host);
    await again.resumeSide(session.key);
    expect([again.deck.state().pile, namesOf(again.deck)]).toEqual(['ABX', ['A', 'AB', 'ABX']]);
  });

  test('is one recording once it has ended, under its title, with the result as its picture', async () => {
    const { library } = await afterVisits('ab', 'cd', '');
    expect(await listed(library)).toEqual(['ended: Pile A, full (2)']);
    const [{ key, coverFrame }] = await library.list();
    const deck = await library.load(key);
    deck.seek(coverFrame);
    expect(deck.state().pile).toBe('ABCD');
  });

  test('is whole even if it began on the tape on which the last one ended', async () => {
    const { library, session } = await afterVisits('ab', 'cdw', 'x');
    expect(await listed(library)).toEqual(['mine: Pile W (2)', 'ended: Pile A, full (2)']);
    expect(namesOf(session.deck)).toEqual(['ABC', 'ABCD', 'W', 'WX']);
  });

  test('shows on the shelf as in progress, although it is at rest', async () => {
    const { host, come } = await afterVisits('ab');
    expect(summaryOfSave(host.saves.get('toy'), stacker)).toMatchObject({ isInProgress: true, title: 'Pile A' });
    await come('cd');
    expect(summaryOfSave(host.saves.get('toy'), stacker).isInProgress).toBe(false);
  });

  test('goes on from a save of the first release, which has no notes', async () => {
    const { host, come } = await afterVisits('ab');
    host.saves.set('toy', { ...host.saves.get('toy'), inkeySave: 1, notes: undefined });
    expect(namesOf((await come('c')).deck)).toEqual(['A', 'AB', 'ABC']);
  });
});

describe('the text of a recording', () => {
  const TAPE = 'inkey-tape 1\nrom toy\npress A\n';
  test.each([
    [`inkey-recording 2\n${TAPE}`, 'x:1: this recording is version 2'],
    ['# mine\ninkey-recording 1\n', 'has no tape in it'],
    [`inkey-recording one\n${TAPE}`, 'x:1: a recording starts with "inkey-recording 1"'],
    [`inkey-recording 1\npress A\n${TAPE}`, 'only tapes may follow'],
    [`inkey-recording 1\n\n${TAPE}${TAPE}pres B`, 'x:9: unknown command "pres"'],
    [`inkey-recording 1\n${TAPE}inkey-tape 1\nrom other`, 'x:5: the tapes of a recording must all be for one game'],
    [`inkey-recording 1\n${TAPE.repeat(201)}`, 'at most 200 tapes'],
    [TAPE + TAPE, 'x:4: "inkey-tape" belongs in the header'],
  ])('is refused with the place and the cause: %#', (text, message) => {
    expect(() => readTape(text, 'x', [notebook, { ...notebook, id: 'other' }])).toThrow(message);
  });
});

test('a game that is only opened stores nothing', async () => {
  const { host, session } = await afterVisits('');
  idle(session, 3);
  await session.persist();
  expect(host.saves.size).toBe(0);
});

test('a side game that is resumed at rest keeps its recording', async () => {
  const host = makeHost();
  const session = new Session(notebook, host);
  await session.open(tapeOf(''));
  await type(session, 'zs');
  await session.resumeSide(session.key);
  const library = new Library(session.archive);
  const deck = await library.load((await library.list()).find(({ kind }) => kind === 'ended').key);
  deck.seek();
  expect(deck.state().log).toEqual(['Z']);
});

test('a replay that was opened from a file can be found again', async () => {
  const session = new Session(notebook, makeHost());
  await session.open(tapeOf('type "hi"'), 'hello.tape');
  const library = new Library(session.archive);
  expect(await library.list()).toMatchObject([{ key: session.key, title: 'hello.tape' }]);
  expect((await library.load(session.key)).length).toBe(session.deck.length);
});

test('a long tape is saved in pieces, so a save costs the same however long it is', async () => {
  const host = makeHost();
  const session = await visit(notebook, host);
  const sizes = [];
  const { write } = host.store;
  host.store.write = (key, record) => {
    sizes.push(JSON.stringify(record).length);
    return write(key, record);
  };
  for (let burst = 0; burst < 12; burst++) await type(session, 'abc'.repeat(200));
  const written = sizes.reduce((sum, size) => sum + size);
  expect(session.deck.tape().length).toBeGreaterThan(200_000);
  expect([Math.max(...sizes) < 40_000, written < 3 * session.deck.tape().length]).toEqual([true, true]);
  expect((await visit(notebook, host)).deck.state().log).toHaveLength(12 * 600);

  host.saves.delete(piecesIn(host)[0]);
  await visit(notebook, host);
  expect([host.aside.length, host.notices.at(-1)]).toEqual([1, expect.stringContaining('part of it is missing')]);
});

describe('deleting', () => {
  test('can be undone, until a day has passed; then its space is freed', async () => {
    const { host, library, come } = await afterVisits('abcd', '');
    const [{ key }] = await library.list();
    await library.delete(key);
    await library.tidy();
    expect(await library.list()).toEqual([]);
    await library.undelete(key);
    expect(namesOf(await library.load(key))).toHaveLength(4);

    await library.delete(key);
    await come('', 24);
    await library.tidy();
    expect([host.saves.has(key), piecesIn(host)]).toEqual([false, []]);
  });

  test('leaves a tape that another recording shares', async () => {
    const { library, come } = await afterVisits('abcdw', 'x');
    await library.delete((await library.list())[1].key);
    await come('', 48);
    await library.tidy();
    expect(namesOf((await come('y')).deck)).toEqual(['A', 'AB', 'ABC', 'ABCD', 'W', 'WX', 'WXY']);
  });
});

test('over the budget the oldest go, but never one that is marked or kept', async () => {
  const { library, session, come } = await afterVisits('aaaa');
  session.deck.mark();
  await session.persist();
  for (const keys of ['bbbb', 'cccc', 'dddd', 'eeee', 'ffff', '']) await come(keys);
  await library.setKept((await library.list()).find(({ title }) => title.startsWith('Pile B')).key, true);
  await library.tidy();
  expect(await library.list()).toHaveLength(6);
  const size = (await library.load((await library.list())[0].key)).recording().length;
  await library.tidy(2.5 * size);
  expect((await library.list()).map(({ title }) => title[5])).toEqual(['F', 'E', 'B', 'A']);
});

test('a rewind that is played on can be made my game, and what it replaces is kept', async () => {
  const { host, session, library } = await afterVisits('abc');
  await session.rewind();
  session.deck.seek(3);
  session.playFromHere();
  await type(session, 'x');
  await session.makeMine();
  expect([session.mode, (await visit(stacker, host)).deck.state().pile]).toEqual(['own', 'AX']);

  const sides = (await library.list()).filter(({ kind }) => kind === 'side');
  expect(sides).toHaveLength(1);
  const later = await visit(stacker, host);
  await later.makeMine(sides[0].key);
  expect(later.deck.state().pile).toBe('ABC');
  expect((await replayed(later.deck.recording(), [stacker])).state().pile).toBe('ABC');
});

test('watching claims no save, and lets go of one that another tab wants', async () => {
  const claims = [];
  const host = { ...makeHost(), claim: async (key) => void claims.push(key) };
  const session = new Session(notebook, host);
  await session.open(tapeOf('type "hi"'));
  expect(claims).toEqual([]);
  await session.playOwn();
  expect(await session.letGo('toy')).toBe(false);
  await session.open(tapeOf('type "hi"'));
  expect(await session.letGo('toy')).toBe(true);
  await visit(notebook, host, 'z');
  await session.playOwn();
  expect(session.deck.state().log).toEqual(['Z']);
});
