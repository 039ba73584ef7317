// A host for a Session that keeps everything in memory, where a test can see it.

export function makeHost() {
  const [saves, aside, notices] = [new Map(), [], []];
  let seed = 100;
  return {
    saves,
    aside,
    notices,
    store: {
      read: async (key) => structuredClone(saves.get(key)),
      write: async (key, save) => void saves.set(key, JSON.parse(JSON.stringify(save))),
      setAside: async (_, record) => void aside.push(record),
    },
    seed: () => seed++,
    now: () => ({ year: 2026, month: 1, day: 2, hour: 3, minute: 4, second: 5 }),
    async inSlices(work) {
      while (!work(() => false));
    },
    notify: (message) => notices.push(message),
  };
}
