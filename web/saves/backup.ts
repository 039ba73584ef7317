// Imports a file of saves. An import never loses a game that is already here.

import { digestOfText, lastVisitKey, megabytes, type Rom, readSave, sidePrefix } from '../../emulator/host.ts';
import { bytesOf } from '../page/dropped-files.ts';
import { counted } from '../page/wording.ts';
import { parseBackup, type Records } from './backup-format.ts';
import { store } from './store.ts';
import { TabLock } from './tab-lock.ts';

const LARGEST_BYTES = 256 * 1024 * 1024;

export async function readBackup(file: File): Promise<Records> {
  const bytes = await bytesOf(file, LARGEST_BYTES, `a file of saves holds at most ${megabytes(LARGEST_BYTES)}`);
  return parseBackup(bytes, file.name);
}

/** Gives a sentence or two on what it did. */
export async function restore(records: Records, roms: readonly Rom[]): Promise<string> {
  let [displaced, unsound] = [0, 0];
  for (const [key, record] of records) {
    // The last visit's tape is simply replaced, as it would be by the next visit.
    if (roms.some((known) => key === lastVisitKey(known))) {
      await store.write(key, record);
      continue;
    }
    const rom = roms.find((known) => key === known.id || key.startsWith(sidePrefix(known)));
    if (rom && readSave(record, rom).problem) {
      await store.setAside(key, record);
      unsound++;
      continue;
    }
    const lock = rom && (await TabLock.take(rom.id));
    const present = await store.read(key);
    if (present !== undefined && JSON.stringify(present) !== JSON.stringify(record)) {
      if (rom) await store.write(sidePrefix(rom) + digestOfText(JSON.stringify(present)), present);
      else await store.setAside(key, present);
      displaced++;
    }
    await store.write(key, record);
    lock?.release();
  }
  return [
    `Imported ${counted(records.length - unsound, 'save')}.`,
    displaced > 0 && `What was here before is kept, as ${counted(displaced, 'side tape')}.`,
    unsound > 0 && `Set aside as unreadable: ${counted(unsound, 'save')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
