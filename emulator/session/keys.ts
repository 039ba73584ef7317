// The keys of a store. A game's own save is under its id, and everything else of that game under `<id>/`.

import type { Rom } from '../rom.ts';

/** The player's name and id. No game's id starts with an underscore. */
export const PLAYER_KEY = '_player';

/** A save with a disk of its own: a replay or a rewind that was played on, or a game that something displaced. */
export function sidePrefix(rom: Rom): string {
  return `${rom.id}/side/`;
}

/** A recording that has ended. */
export function recordingPrefix(rom: Rom): string {
  return `${rom.id}/recording/`;
}

/** A piece of a tape, named by its content. Saves and recordings refer to these, and may share them. */
export function piecePrefix(rom: Rom): string {
  return `${rom.id}/piece/`;
}

/** The first release kept the save of the last visit here, to be watched. Nothing writes one now. */
export function lastVisitKey(rom: Rom): string {
  return `${rom.id}/last-visit`;
}
