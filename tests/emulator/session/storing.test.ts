// What reaches the storage, and when: after failures, while a game is left alone, and from a full disk.

import { expect, test } from 'vitest';
import { LIMITS, RetryingStore, Session } from '../../../emulator/host.ts';
import { Random } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { playerOf } from '../../endurance/player.ts';
import { makeHost, type, visit } from '../../support/host.ts';
import { notebook, replayed } from '../../support/toy.ts';

/** It takes changes one by one, for as long as `works` says so. */
class FlakyStore extends RetryingStore {
  records = new Map();
  works = () => true;
  afterEachChange = () => {};
  error: unknown;

  setAside = () => expect.unreachable('a save was set aside');
  readStored = async (key) => this.records.get(key);
  storedKeys = async () => [...this.records.keys()];
  report = (error) => (this.error = error);

  async commit(changes, stored) {
    for (const change of changes) {
      if (!this.works()) throw new Error('full');
      if (change.record === undefined) this.records.delete(change.key);
      else this.records.set(change.key, change.record);
      stored(change);
      this.afterEachChange();
    }
  }
}

test('changes that wait can be read and listed, but are not called stored', async () => {
  const store = new FlakyStore();
  await store.write('old', 1);
  store.works = () => false;
  await store.write('new', 2);
  await store.remove('old');
  expect([await store.read('old'), await store.read('new'), await store.keys('')]).toEqual([undefined, 2, ['new']]);
  expect([await store.isStored('new'), store.error.message, [...store.records]]).toEqual([false, 'full', [['old', 1]]]);
  store.works = () => true;
  expect([await store.isStored('new'), store.error, [...store.records]]).toEqual([true, undefined, [['new', 2]]]);
});

test('a removal never overtakes the write that made it safe', async () => {
  const store = new FlakyStore();
  await store.write('side', 'game');
  store.works = () => false;
  for (const change of [['own', 'game'], ['side'], ['own', 'game, later']]) await store.write(...change);
  store.works = () => true;
  store.afterEachChange = () => expect(store.records.size).toBeGreaterThan(0);
  await store.flush();
  expect([store.error, [...store.records]]).toEqual([undefined, [['own', 'game, later']]]);
});

test.for([1, 2, 3])(
  'however writes fail, no save lands without its pieces, and none is lost (seed %i)',
  async (seed) => {
    const [store, random, orphans] = [new FlakyStore(), new Random(seed), []];
    store.works = () => random.int(3) > 0;
    store.afterEachChange = () =>
      orphans.push(
        ...(store.records.get('toy')?.notes.pieces ?? []).filter((name) => !store.records.has(`toy/piece/${name}`)),
      );
    const host = { ...makeHost(), store };
    const session = await visit(notebook, host);
    for (let round = 0; round < 20; round++) {
      session.dropFile(
        `file ${round}`,
        Uint8Array.from({ length: 30_000 }, () => random.int(256)),
      );
      await type(session, 'a');
      if (random.int(2)) await store.flush();
    }
    while (store.waiting.length > 0) await store.flush();
    expect(orphans).toEqual([]);
    expect((await visit(notebook, host)).deck.state().log).toHaveLength(20);
  },
);

test("a dropped file must leave room for the game's own, and a deleted one can be put back", async () => {
  const session = await visit(notebook, makeHost());
  expect(() => session.dropFile('big', new Uint8Array(LIMITS.diskBytes - 1000))).toThrow(
    "kept free for the game's own",
  );
  const bytes = new Uint8Array(LIMITS.diskBytes - LIMITS.gameBytes - 1000);
  session.dropFile('big', bytes);
  await type(session, 'as');
  await session.swapFile('big', undefined);
  expect([...session.deck.files.keys()]).toEqual(['notes']);
  await session.swapFile('big', bytes);
  expect([...(await replayed(session.deck.tape())).files.keys()]).toEqual(['notes', 'big']);
});

/** The screens on which a clock counts down. On any other, a game that is left alone must come to a stop. */
const WITH_A_CLOCK = { 'scrambled-words': ['ready', 'word', 'right', 'wrong', 'scores'], wordbox: ['playing'] };

test.for(CATALOGUE)('$id writes nothing while it is left alone with no clock running', async (rom) => {
  const [host, player, random, seen] = [makeHost(), await playerOf(rom), new Random(1), new Set()];
  const session = new Session(rom, host);
  await session.playOwn();
  const leaveAlone = async (seconds) => {
    session.advance(Math.round(seconds * session.deck.frameRate));
    await session.persist();
    return host.saves.get(rom.id);
  };
  for (let action = 0; action < 60; action++) {
    session.deck.perform(player.act(session.deck, random));
    const saved = await leaveAlone(20);
    const { screen } = session.deck.state();
    if (!saved || WITH_A_CLOCK[rom.id]?.includes(screen)) continue;
    seen.add(screen);
    expect(await leaveAlone(100), `on the screen ${screen}`).toBe(saved);
  }
  expect(seen.size).toBeGreaterThan(0);
});
