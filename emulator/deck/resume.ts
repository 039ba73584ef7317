// How a session gets a live deck: on a new tape, from a replay, or from a save.

import { type Options, settingsAmong } from '../core/options.ts';
import { InkeyError } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import { hasPresses } from '../tape/questions.ts';
import { readingTape } from '../tape/tape.ts';
import { Deck } from './deck.ts';
import { readSave, type Save } from './save.ts';
import { lastVisitKey, type SessionHost, stepThrough } from './session-host.ts';

/** Those of the host's settings that this game has. */
export function hostSettings(rom: Rom, host: SessionHost): Options {
  return settingsAmong(optionsOf(rom), host.settings?.() ?? {});
}

/** Fills in what the host decides for a new tape: its date, its settings and, unless one is given, its seed. */
export function launchAt(host: SessionHost, rom: Rom, { seed = host.seed(), options, files }: Launch): Launch {
  return { seed, clock: host.now(), options: { ...options, ...hostSettings(rom, host) }, files };
}

/** Hands a replayed deck to the player, with nothing held down and today's date. */
export function takeOver(deck: Deck, host: SessionHost): void {
  deck.goLive();
  // Anything offered so far was asked for on the tape, and not by this player.
  deck.takeOffer();
  deck.send({ type: 'suspend' });
  deck.setClock(host.now());
}

/** Replays the whole tape. Returns the reason if it stopped short. */
export async function playThrough(deck: Deck, host: SessionHost): Promise<InkeyError | undefined> {
  try {
    await host.inSlices((hasTime) => deck.seek(undefined, hasTime));
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
  return deck.failure;
}

/** Keeps a save of the player's own game that a new tape has replaced, if there is anything on it to watch. */
export async function keepAsLastVisit(rom: Rom, host: SessionHost, key: string, save: Save): Promise<void> {
  if (host.keepsLastVisit && key === rom.id && hasPresses(save.tape)) await host.store.write(lastVisitKey(rom), save);
}

/** The game that is saved under `key`, or a new one. A save that cannot be resumed is set aside. */
export async function resume(rom: Rom, host: SessionHost, key: string): Promise<Deck> {
  const record = await host.store.read(key);
  if (record === undefined) return Deck.record(rom, launchAt(host, rom, {}));
  const { settings, files, tape, problem } = readSave(record, rom);
  let cause = problem;
  try {
    if (tape !== undefined) {
      const deck = await Deck.replay(await stepThrough(readingTape(tape, 'autosave', [rom]), host));
      await playThrough(deck, host);
      takeOver(deck, host);
      return deck;
    }
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    cause = `its tape does not replay (${error.reason.split('\n', 1).join()})`;
  }
  if (cause) {
    await host.store.setAside(key, record);
    const start = files.size > 0 ? 'The game starts from its disk.' : 'The game starts afresh.';
    host.notify(`The saved game was set aside, because ${cause}. ${start}`);
  } else await keepAsLastVisit(rom, host, key, record as Save);
  return Deck.record(rom, launchAt(host, rom, { options: settings, files }));
}
