// What a session needs from its host: somewhere to keep saves, the date, a seed, and ways to reach the player.

import type { DateTime } from '../core/calendar.ts';
import type { Share } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import type { Steps } from '../core/steps.ts';

/** Where JSON records are kept, under the keys that keys.ts describes. Changes take effect in the order of the calls. */
export interface SaveStore {
  /** Undefined if nothing is stored under that key. */
  read(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  /** Stores the whole record, or leaves the earlier one as it was. A store that fails tells the player, and tries again. */
  write(key: string, record: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  /** Whether a record has really been stored. Reading cannot tell, since it also sees those that are waiting to be. */
  isStored(key: string): Promise<boolean>;
  /** Keeps a record that cannot be read somewhere where nothing overwrites it. */
  setAside(key: string, record: unknown): Promise<void>;
}

export interface SessionHost {
  readonly store: SaveStore;
  /** A fresh seed, from 0 to 2^32 - 1. */
  seed(): number;
  now(): DateTime;
  /** Settings that suit this host, such as `pointer finger`, for every new tape whose ROM has them. */
  settings?(): Options;
  /** Called before the save under a key is played or replaced, so that no other tab goes on writing it. */
  claim?(key: string): Promise<void>;
  /**
   * Calls `work` until it returns true. It returns false once `hasTime` says no, so that the host can keep up.
   * `progress` goes from 0 to 1. If the player gives up waiting, this throws anything but an InkeyError.
   */
  inSlices(work: (hasTime: () => boolean) => boolean, progress?: () => number): Promise<void>;
  /** A new game then starts without the code for replays. The host waits for `REPLAYING.load` before it copies a deck. */
  readonly loadsOnDemand?: boolean;
  /** Tells the player something. */
  notify(message: string): void;
  /** The player has asked, inside the game, to send this. */
  offer?(share: Share): void;
}

/** Runs work that comes in steps, such as `readingTape` or `filmGif`, a slice at a time. */
export async function stepThrough<Result>(work: Steps<Result>, host: Pick<SessionHost, 'inSlices'>): Promise<Result> {
  let step = work.next();
  await host.inSlices((hasTime) => {
    while (!step.done) {
      step = work.next();
      if (!hasTime()) break;
    }
    return step.done === true;
  });
  return step.value as Result;
}
