// Save files: damaged ones, a second terminal, and a folder that cannot be written.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FileStore } from '../../../cli/terminal/saves.ts';
import { Session } from '../../../emulator/session/session.ts';
import { notebook } from '../../support/toy.ts';
import { scratchFolder, start } from '../support/inkey.ts';

/** Types a key into the toy game, and gives its log and what the player was told. */
async function sit(folder, key) {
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
  store.close();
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
  expect(await sit(folder, 'A')).toEqual({ log: 'A', told: expect.stringContaining('will not be saved') });
});
