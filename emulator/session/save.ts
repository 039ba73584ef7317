// A game's save: one JSON record with its tape and its disk, for a host to store in one step.

import { type DateTime, formatDateTime } from '../core/calendar.ts';
import { checkFileName, Drive, type Files } from '../core/disk.ts';
import { LIMITS } from '../core/limits.ts';
import { checkOption, type Options, settingsAmong } from '../core/options.ts';
import type { Deck } from '../deck/deck.ts';
import { InputError } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { fromBase64, toBase64 } from '../text/base64.ts';
import { readRecord, SAVE_NOTES, type SaveNotes } from './records.ts';

const SAVE_VERSION = 2;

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

/** The parts of a stored save that could be read. */
export interface Salvage {
  readonly settings: Options;
  readonly files: Files;
  /** Present if all of it is sound. */
  readonly save?: Save;
  /** Why the record should be set aside. */
  readonly problem?: string;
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

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Passes each name and value in a list to `take`, skipping bad ones. Returns whether all were good. */
function salvageEach(items: unknown, take: (name: string, value: string) => void): boolean {
  if (!Array.isArray(items)) return false;
  const taken = items.slice(0, LIMITS.headerLines).filter((item: unknown) => {
    if (!Array.isArray(item) || typeof item[0] !== 'string' || typeof item[1] !== 'string') return false;
    try {
      take(item[0], item[1]);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
  return taken.length === items.length;
}

/** Never throws: whatever is sound in a damaged record is kept. */
export function readSave(record: unknown, rom: Rom): Salvage {
  const fields = isRecord(record) ? record : {};
  const drive = new Drive();
  const settings: [string, string][] = [];
  const diskIsSound = salvageEach(fields.disk, (name, base64) => {
    const bytes = fromBase64(base64);
    if (!bytes) throw new InputError('not Base64');
    drive.insert(checkFileName(name), bytes);
  });
  const settingsAreSound = salvageEach(isRecord(fields.settings) && Object.entries(fields.settings), (name, value) => {
    settings.push(checkOption(optionsOf(rom), name, value));
  });
  const kept = { settings: Object.fromEntries(settings), files: drive.files };

  const { inkeySave: version, tape, atRest } = fields;
  if (typeof version === 'number' && version > SAVE_VERSION) return { ...kept, problem: 'it is from a newer Inkey' };
  const notes = version === SAVE_VERSION ? readRecord(SAVE_NOTES, fields.notes) : undefined;
  const isSound = (version === 1 || notes) && fields.rom === rom.id && diskIsSound && settingsAreSound;
  if (!isSound || typeof tape !== 'string' || typeof atRest !== 'boolean') return { ...kept, problem: 'it is damaged' };
  const savedAt = typeof fields.savedAt === 'string' ? fields.savedAt : '';
  return { ...kept, save: { ...(record as Save), savedAt, notes } };
}
