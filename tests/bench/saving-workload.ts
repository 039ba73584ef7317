// The saving that idling.ts measures, in each build's own code. See workloads.ts.

import { readFileSync } from 'node:fs';
import { CATALOGUE, findRom, Session } from 'subject';
import { median, millisecondsFor } from './statistics.ts';

const SAVES = 100;

/** Resumes a game at the end of a tape, and saves it after each of many keys. Gives the medians. */
export async function save(id: string, file: string) {
  const tape = readFileSync(file, 'utf8');
  const saved = { inkeySave: 1, rom: id, savedAt: '', atRest: false, settings: {}, disk: [], tape };
  let bytes = 0;
  const session = new Session(findRom(CATALOGUE, id), {
    store: {
      read: async (key) => (key === id ? saved : undefined),
      // The disk is left out, because it does not depend on the tape.
      write: async (_, record) => (bytes += JSON.stringify({ ...record, disk: undefined }).length),
    },
    seed: () => 1,
    now: () => ({ year: 2026, month: 1, day: 1, hour: 0, minute: 0, second: 0 }),
    inSlices: async (work) => work(() => true),
    notify: () => {},
  });
  await session.playOwn();
  const [sizes, times] = [[], []];
  while (sizes.length < SAVES) {
    for (const type of ['key-down', 'key-up']) session.deck.send({ type, key: '7' });
    bytes = 0;
    times.push(await millisecondsFor(() => session.persist()));
    sizes.push(bytes);
  }
  return { bytes: median(sizes), milliseconds: median(times) };
}
