// A game's save: one JSON record with its tape and its disk, for a host to store in one step.

import { type DateTime, formatDateTime } from '../core/calendar.ts';
import type { CurrentGame } from '../core/game.ts';
import { type Options, settingsAmong } from '../core/options.ts';
import type { Deck } from '../deck/deck.ts';
import { optionsOf } from '../machines.ts';
import { toBase64 } from '../text/base64.ts';
import type { SaveNotes } from './records.ts';

export const SAVE_VERSION = 2;

export interface Save {
  readonly inkeySave: number;
  readonly rom: string;
  /** The host's date and time, as in a tape's `clock` line. */
  readonly savedAt: string;
  /** Everything worth keeping is on the disk, so the next run starts from that, and the tape is not replayed. */
  readonly atRest: boolean;
  readonly settings: Options;
  /** Names, and contents in Base64. */
  readonly disk: readonly (readonly [string, string])[];
  /** The tape; or the end of it, if the notes name pieces. */
  readonly tape: string;
  /** From version 2. */
  readonly notes?: SaveNotes;
  /** When the player deleted it. It stays for a while, so that they can undo that. */
  readonly deletedAt?: string;
}

export function settingsOf(deck: Deck): Options {
  return settingsAmong(optionsOf(deck.rom), deck.header.options);
}

export function saveOf(deck: Deck, now: DateTime, tape: string, notes: SaveNotes): Save {
  return {
    inkeySave: SAVE_VERSION,
    rom: deck.rom.id,
    savedAt: formatDateTime(now),
    // Resuming a tape that ends in a crash would only crash again.
    atRest: deck.failure !== undefined || deck.atRest(),
    settings: settingsOf(deck),
    disk: Array.from(deck.files, ([name, bytes]) => [name, toBase64(bytes)]),
    tape,
    notes,
  };
}

/** "Hard deal 8802, won with 124". */
export function titleOf({ title, outcome }: Pick<CurrentGame, 'title' | 'outcome'>): string {
  return outcome === undefined ? title : `${title}, ${outcome}`;
}
