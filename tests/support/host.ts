// A host for a Session that keeps everything in memory, where a test can see it.

import { Session } from '../../emulator/session/session.ts';

export function makeHost() {
  const [saves, aside, notices, offers] = [new Map(), [], [], []];
  let seed = 100;
  return {
    saves,
    aside,
    notices,
    offers,
    store: {
      read: async (key) => structuredClone(saves.get(key)),
      write: async (key, save) => void saves.set(key, JSON.parse(JSON.stringify(save))),
      keys: async (prefix) => [...saves.keys()].filter((key) => key.startsWith(prefix)),
      remove: async (key) => void saves.delete(key),
      isStored: async (key) => saves.has(key),
      setAside: async (_, record) => void aside.push(record),
    },
    seed: () => seed++,
    now: () => ({ year: 2026, month: 1, day: 2, hour: 3, minute: 4, second: 5 }),
    async inSlices(work) {
      while (!work(() => false));
    },
    notify: (message) => notices.push(message),
    offer: (share) => offers.push(share.label),
  };
}

/** Taps each key, as a player would, and then saves. */
export async function type(session, keys) {
  for (const key of keys) {
    session.send({ type: 'key-down', key });
    session.advance(2);
    session.send({ type: 'key-up', key });
    session.advance(2);
  }
  await session.persist();
}

/** Lets time pass a frame at a time, as a host does. */
export function idle(session, seconds) {
  for (let frame = 0; frame < seconds * session.deck.frameRate; frame++) session.advance(1);
}

/** Comes to a game, or comes back to it, and types something. */
export async function visit(rom, host, keys = '') {
  const session = new Session(rom, host);
  await session.playOwn();
  await type(session, keys);
  return session;
}
