// Moves files between the visitor's computer and the tape in the deck.

import { type Deck, DISK_FULL, LIMITS } from '../../emulator/host.ts';
import { bytesOf, download } from '../page/files.ts';
import { notifyBriefly } from '../page/notices.ts';
import { datedName } from '../page/tasks.ts';
import type { Playback } from './playback.ts';

/** Saves the whole recording, with the tapes of earlier visits. */
export function downloadTape(deck: Deck): void {
  download(datedName(deck.rom.id, 'tape'), deck.recording());
}

export async function putOnDisk(playback: Playback, file: File): Promise<void> {
  const bytes = await bytesOf(file, LIMITS.diskBytes, DISK_FULL);
  const name = playback.edit((session) => session.dropFile(file.name, bytes));
  notifyBriefly(`${name} is now on the disk.`);
  await playback.save();
}
