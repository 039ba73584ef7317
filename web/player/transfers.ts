// Moves files between the visitor's computer, the tape in the deck and the player's own disk.

import { type Deck, DISK_FULL, type Files, LIMITS } from '../../emulator/host.ts';
import { bytesOf } from '../page/dropped-files.ts';
import { download } from '../page/files.ts';
import { attempt, notifyBriefly } from '../page/notices.ts';
import { datedName } from '../page/time.ts';
import type { Playback } from './playback.ts';

export function saveTape(deck: Deck): Promise<void> {
  return attempt('The tape was not saved.', () => download(datedName(deck.rom.id, 'tape'), deck.tape()));
}

export async function putOnDisk(playback: Playback, file: File): Promise<void> {
  const bytes = await bytesOf(file, LIMITS.diskBytes, DISK_FULL);
  const name = playback.edit((session) => session.dropFile(file.name, bytes));
  notifyBriefly(`${name} is now on the disk.`);
  await playback.save();
}

export function copyToOwn(playback: Playback, files: Files): Promise<void> {
  return attempt('Nothing was copied.', () =>
    playback.change(async (session) => {
      await session.playOwn();
      const names = Array.from(files, ([name, bytes]) => session.dropFile(name, bytes));
      await session.persist();
      notifyBriefly(`${names.join(', ')} is now on your own disk.`);
    }),
  );
}
