// Reads a save, which saving.ts describes.

import { checkFileName, Drive, type Files } from '../core/disk.ts';
import { LIMITS } from '../core/limits.ts';
import { checkOption, type Options } from '../core/options.ts';
import { InputError } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { fromBase64 } from '../text/base64.ts';
import { readRecord, SAVE_NOTES } from './records.ts';
import { SAVE_VERSION, type Save } from './saving.ts';

/** The parts of a stored save that could be read. */
export interface Salvage {
  readonly settings: Options;
  readonly files: Files;
  /** Present if all of it is sound. */
  readonly save?: Save;
  /** Why the record should be set aside. */
  readonly problem?: string;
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
