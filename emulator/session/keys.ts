// The keys of a store. A game's own save is under its id, and everything else of that game under `<id>/`. A program
// is stored as a game of its own, under `<id>/program/<name>`.

import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';

/** Whatever has a save of its own: a ROM, or a ROM with one program in it, as program.ts makes. */
export type SavedRom = Rom & {
  readonly program?: {
    readonly key: string;
    /** Adds what it takes to start the program. */
    launch(launch: Launch): Launch;
  };
};

/** The player's name and id. No game's id starts with an underscore. */
export const PLAYER_KEY = '_player';

/** The key of the player's own game, which is also its address. */
export function ownKey(rom: SavedRom): string {
  return rom.program?.key ?? rom.id;
}

/** A save with a disk of its own: a replay or a rewind that was played on, or a game that something displaced. */
export function sidePrefix(rom: Rom): string {
  return `${ownKey(rom)}/side/`;
}

/** A recording that has ended. */
export function recordingPrefix(rom: Rom): string {
  return `${ownKey(rom)}/recording/`;
}

/** A piece of a tape, named by its content. Saves and recordings refer to these, and may share them. */
export function piecePrefix(rom: Rom): string {
  return `${ownKey(rom)}/piece/`;
}

/** The first release kept the save of the last visit here, to be watched. Nothing writes one now. */
export function lastVisitKey(rom: Rom): string {
  return `${ownKey(rom)}/last-visit`;
}
