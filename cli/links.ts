// Reads links. It is loaded only when there may be one, because unpacking takes a library of its own.

import { InputError, type Launch, type Rom, readTapeOrLink, type Tape } from '../emulator/host.ts';

export function readLinked(source: string | Uint8Array, file: string, roms: readonly Rom[], launch: Launch): Tape {
  try {
    return readTapeOrLink(source, file, roms, launch);
  } catch (error) {
    // A damaged link's error names no file, and among many tapes it must.
    if (typeof source === 'string' || !(error instanceof InputError) || error.place) throw error;
    throw new InputError(error.reason, { file });
  }
}
