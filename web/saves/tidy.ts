// Frees the space of old recordings. Importing the library through this file keeps it out of the first download.

import { type Archive, Library } from '../../emulator/host.ts';

export function tidy(archive: Archive): Promise<void> {
  return new Library(archive).tidy();
}
