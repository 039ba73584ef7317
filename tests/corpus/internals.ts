// Everything that the corpus and its recorder use of Inkey's internals. When one of these is renamed or
// rewritten, this is the only file here that should have to change.

import { FileStore } from '../../cli/terminal/saves.ts';
import { Drive } from '../../emulator/core/disk.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { readLink } from '../../emulator/deck/link.ts';
import { replayLink, shareLink } from '../../emulator/deck/sharing.ts';
import { optionsOf } from '../../emulator/machines.ts';
import { lastVisitKey } from '../../emulator/session/keys.ts';
import { Session } from '../../emulator/session/session.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { parseBackup, writeBackup } from '../../web/saves/backup-format.ts';

export { cardsAmong } from '../../emulator/challenge/cards.ts';
export { invitationOnTape, invitationTo } from '../../emulator/challenge/invitation.ts';
export { NAMED_KEYS } from '../../emulator/core/keys.ts';
export { centreOf, contains, Random } from '../../emulator/index.ts';
export { CATALOGUE, lastVisitKey, optionsOf, parseBackup, replayLink, shareLink, writeBackup };

/** A live deck on a new tape. */
export const record = (rom, launch) => Deck.record(rom, launch);

/** A deck at the start of a tape. */
export const replay = (text, name, roms = CATALOGUE) => Deck.replay(readTape(text, name, roms));

export const tapeOfLink = (link) => readLink(link, CATALOGUE);

export const replayOfLink = (link) => Deck.replay(tapeOfLink(link));

// A disk can say whether a run needed a given file, but cannot list the files that were looked for and not found.
// So every name that any run asks for is noted here.
const namesAskedFor = new Set();
for (const method of ['has', 'read']) {
  const original = Drive.prototype[method];
  Drive.prototype[method] = function (name) {
    namesAskedFor.add(name);
    return original.call(this, name);
  };
}

/** The files that a run has depended on so far, there or not: for each, its `name` or its `content`. */
export function needsOf(deck) {
  const needs = [...namesAskedFor].sort().map((name) => [name, deck.needOf(name)]);
  return Object.fromEntries(needs.filter(([, need]) => need));
}

/** Saves as a browser keeps them: a map from keys to records. */
export function browserStore(records, notify) {
  return {
    read: async (key) => structuredClone(records.get(key)),
    write: async (key, save) => void records.set(key, JSON.parse(JSON.stringify(save))),
    keys: async (prefix) => [...records.keys()].filter((key) => key.startsWith(prefix)),
    remove: async (key) => void records.delete(key),
    isStored: async (key) => records.has(key),
    setAside: async (key) => notify(`${key} was set aside`),
  };
}

/** Saves as the terminal keeps them: files in its data folder. */
export const terminalStore = (folder, rom, notify) => new FileStore(folder, rom.id, notify);

/** One visit to a game, at a host whose date and seed never change. */
export function visit(rom, store, notify, { settings = {} } = {}) {
  const session = new Session(rom, {
    store,
    notify,
    settings: () => settings,
    seed: () => 1998,
    now: () => ({ year: 2026, month: 12, day: 25, hour: 12, minute: 0, second: 0 }),
    async inSlices(work) {
      while (!work(() => true));
    },
  });
  return {
    deck: () => session.deck,
    /** Takes up the player's own game, or the side tape with this key. */
    resume: (key = rom.id) => (key === rom.id ? session.playOwn() : session.resumeSide(key)),
    openLink: (link) => session.open(tapeOfLink(link)),
    restart: (launch) => session.restart(launch),
    /** Rewinds, and plays on from that frame as a side tape. */
    async playFrom(frame) {
      await session.rewind();
      session.deck.seek(frame);
      session.playFromHere();
    },
    /** Taps a key as a player does, which makes a side tape worth keeping. */
    tap(key) {
      session.send({ type: 'key-down', key });
      session.send({ type: 'key-up', key });
    },
    save: () => session.persist(),
    leave: () => store.close?.(),
  };
}
