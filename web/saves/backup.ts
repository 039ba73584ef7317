// Every save as one JSON file, out and in. An import never loses a game that is already here.

import { digestOfText, lastVisitKey, megabytes, type Rom, readSave, sidePrefix } from '../../emulator/host.ts';
import { bytesOf } from '../page/arrivals.ts';
import { download } from '../page/files.ts';
import { datedName } from '../page/time.ts';
import { counted } from '../page/wording.ts';
import { parseBackup, type Records, writeBackup } from './backup-format.ts';
import { Claim } from './claim.ts';
import { store } from './store.ts';

const LARGEST_BYTES = 256 * 1024 * 1024;

export async function exportSaves(): Promise<void> {
  download(datedName('inkey-saves', 'json'), writeBackup(await store.entries()), 'application/json');
}

export async function readBackup(file: File): Promise<Records> {
  const bytes = await bytesOf(file, LARGEST_BYTES, `a file of saves holds at most ${megabytes(LARGEST_BYTES)}`);
  return parseBackup(bytes, file.name);
}

/** Gives a sentence or two on what it did. */
export async function restore(records: Records, roms: readonly Rom[]): Promise<string> {
  let [displaced, unsound] = [0, 0];
  for (const [key, record] of records) {
    // It is only there to be watched, and the next visit would replace it anyway.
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
    const claim = rom && (await Claim.take(rom.id));
    const present = await store.read(key);
    if (present !== undefined && JSON.stringify(present) !== JSON.stringify(record)) {
      if (rom) await store.write(sidePrefix(rom) + digestOfText(JSON.stringify(present)), present);
      else await store.setAside(key, present);
      displaced++;
    }
    await store.write(key, record);
    claim?.release();
  }
  return [
    `Imported ${counted(records.length - unsound, 'save')}.`,
    displaced > 0 && `What was here before is kept, as ${counted(displaced, 'side tape')}.`,
    unsound > 0 && `Set aside as unreadable: ${counted(unsound, 'save')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
