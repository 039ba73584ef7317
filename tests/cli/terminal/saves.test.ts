// Save files: damaged ones, a second terminal, and a folder that cannot be written. Also the file of a recording.

import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FileStore } from '../../../cli/terminal/saves.ts';
import { TapeFile } from '../../../cli/terminal/tape-file.ts';
import { Deck } from '../../../emulator/host.ts';
import { Session } from '../../../emulator/session/session.ts';
import { type } from '../../support/host.ts';
import { notebook } from '../../support/toy.ts';
import { scratchFolder, start } from '../support/inkey.ts';

/** Types a key into the toy game, and gives its log and what the player was told. */
async function sit(folder, key, meanwhile = async () => {}) {
  const notices = [];
  const notify = (message) => notices.push(message);
  const store = new FileStore(folder, 'toy', notify);
  const now = () => ({ year: 1999, month: 1, day: 1, hour: 0, minute: 0, second: 0 });
  const session = new Session(notebook, {
    store,
    notify,
    now,
    seed: () => 1,
    inSlices: async (work) => work(() => true),
  });
  await session.playOwn();
  session.deck.perform(`press ${key}`);
  await session.persist();
  await meanwhile(store, session);
  await store.close();
  return { log: session.deck.state().log.join(''), told: notices.join('\n') };
}

test('a game goes on where it was left, even if the last run died holding the lock', async () => {
  const { child, ended } = start(process.execPath, ['-e', '0']);
  await ended;
  const folder = scratchFolder({ 'toy.lock': String(child.pid) });
  await sit(folder, 'A');
  expect(await sit(folder, 'B')).toEqual({ log: 'AB', told: '' });
  expect(readdirSync(folder)).toEqual(['toy.json']);
});

test('a damaged save is set aside, beside any earlier one', async () => {
  const folder = scratchFolder({ 'toy.json': '{"inkeySa', 'toy.set-aside.json': 'earlier' });
  expect(await sit(folder, 'A')).toEqual({ log: 'A', told: expect.stringContaining('toy.set-aside 2.json') });
  expect(readFileSync(join(folder, 'toy.set-aside 2.json'), 'utf8')).toBe('{"inkeySa');
  expect(readFileSync(join(folder, 'toy.set-aside.json'), 'utf8')).toBe('earlier');
});

test('a second terminal plays on, is told, and writes nothing', async () => {
  const folder = scratchFolder({ 'toy.lock': String(process.ppid) });
  expect(await sit(folder, 'A')).toEqual({ log: 'A', told: expect.stringContaining('open in another terminal') });
  expect(readdirSync(folder)).toEqual(['toy.lock']);
});

test('play goes on when there is nowhere to save', async () => {
  const folder = join(scratchFolder({ file: '' }), 'file', 'inkey');
  expect(await sit(folder, 'A')).toEqual({
    log: 'A',
    told: expect.stringContaining('could not be saved, and is lost'),
  });
});

/** A folder where the save should be makes every write fail, even for root. */
function obstruct(folder) {
  const path = join(folder, 'toy.json');
  renameSync(path, `${path}.kept`);
  mkdirSync(path);
  return () => {
    rmSync(path, { recursive: true });
    renameSync(`${path}.kept`, path);
  };
}

test.for(['by itself', 'on quitting'])('a save that failed is tried again %s, and the warning goes', async (when) => {
  const folder = scratchFolder({});
  const { told } = await sit(folder, 'A', async (store, session) => {
    const clear = obstruct(folder);
    await type(session, 'bc');
    expect(store.warning).toMatch(/NOT SAVED.*toy\.json/);
    await store.flush();
    expect(store.warning).toBeDefined();
    clear();
    if (when === 'by itself') await expect.poll(() => store.warning).toBeUndefined();
  });
  expect(told).toBe('');
  expect((await sit(folder, 'D')).log).toBe('ABCD');
});

test('a game that cannot be put aside is not replaced, and does not turn up later', async () => {
  const folder = scratchFolder({ toy: '' });
  await sit(folder, 'A', async (_, session) => {
    await expect(session.restart({ seed: 2 })).rejects.toThrow('could not be kept');
    rmSync(join(folder, 'toy'));
  });
  expect(readdirSync(folder)).toEqual(['toy.json']);
});

test.skipIf(process.platform === 'win32')(
  'a lock whose process id has gone to another process is taken over',
  async () => {
    const { child } = start('sleep', ['600']);
    onTestFinished(() => child.kill());
    await once(child, 'spawn');
    for (const lock of [`${child.pid}`, `${process.ppid}\nlong ago`]) {
      const folder = scratchFolder({ 'toy.lock': lock });
      expect(await sit(folder, 'A')).toEqual({ log: 'A', told: '' });
      expect(readdirSync(folder)).toEqual(['toy.json']);
    }
  },
);

test("the player's name is saved by any terminal, and one that cannot be read stops no game", async () => {
  const player = { inkeyPlayer: 1, id: 'abcdefgh', name: 'Ada' };
  const second = scratchFolder({ 'toy.lock': String(process.ppid) });
  await sit(second, 'A', (store) => store.write('_player', player));
  expect(readdirSync(second)).toEqual(['_player.json', 'toy.lock']);

  const folder = scratchFolder({});
  mkdirSync(join(folder, '_player.json'));
  const { told } = await sit(folder, 'A', async (store, session) => {
    await store.read('_player');
    await store.write('_player', player);
    await type(session, 'b');
  });
  expect(told).toMatch(/^Your name could not be saved/);
  expect((await sit(folder, 'C')).log).toBe('ABC');
});

test('a long recording is kept up to date by rewriting only its end', async () => {
  const path = join(scratchFolder({}), 'long.tape');
  const deck = await Deck.record(notebook);
  const file = new TapeFile(path, deck);
  const files = new Set();
  for (let round = 0; round < 12; round++) {
    // Characters of two UTF-16 units fall across the ends of some pieces.
    for (let mark = 0; mark < 100; mark++) deck.dropFile(`${'𝒜'.repeat(100)}${round}`, new Uint8Array(mark));
    if (round === 8) deck.swapFile('gone', undefined);
    expect(file.isBehind).toBe(true);
    file.write();
    expect(readFileSync(path, 'utf8')).toBe(deck.tape());
    if (round > 1 && round < 8) files.add(statSync(path, { bigint: true }).birthtimeNs);
  }
  expect(files.size).toBe(1);
  deck.advance(1000);
  expect(file.isBehind).toBe(false);
});
