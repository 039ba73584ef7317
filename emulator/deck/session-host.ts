// What a session needs from its host: somewhere to keep saves, the date, a seed, and ways to reach the player.

import type { DateTime } from '../core/calendar.ts';
import type { Share } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import type { Rom } from '../rom.ts';
import type { Save } from './save.ts';

/** Where saves are kept. A game's own is under its id, and its side tapes under `<id>/side/<name>`. */
export interface SaveStore {
  /** Undefined if nothing is stored under that key. */
  read(key: string): Promise<unknown>;
  /** Stores the whole save, or leaves the earlier one as it was. */
  write(key: string, save: Save): Promise<void>;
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
  /** When a new tape replaces the player's last one, keep that under `lastVisitKey`, for the player to watch. */
  readonly keepsLastVisit?: boolean;
  /** Calls `work` until it returns true. It returns false once `hasTime` says no, so that the host can keep up. */
  inSlices(work: (hasTime: () => boolean) => boolean): Promise<void>;
  /** Tells the player something. */
  notify(message: string): void;
  /** The player has asked, inside the game, to send this. */
  offer?(share: Share): void;
}

export function sidePrefix(rom: Rom): string {
  return `${rom.id}/side/`;
}

export function lastVisitKey(rom: Rom): string {
  return `${rom.id}/last-visit`;
}

/** Runs work that comes in steps, such as `readingTape` or `filmGif`, a slice at a time. */
export async function stepThrough<Result>(
  work: Generator<void, Result>,
  host: Pick<SessionHost, 'inSlices'>,
): Promise<Result> {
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
