// Files that a visitor drops or chooses. A file that is too large is refused before it is read.

import { InputError, LIMITS, looksLikeTape, type Rom, readingTape, type Tape, TOO_BIG } from '../../emulator/host.ts';
import { finish } from './time.ts';

const HEAD_BYTES = 4096;

export async function kindOf(file: File): Promise<'tape' | 'saves' | 'other'> {
  // Keeping only ASCII drops a BOM, and the zeros of UTF-16.
  const head = (await file.slice(0, HEAD_BYTES).text()).replace(/[^\t\n\r -~]/g, '');
  if (/^\s*\{\s*"inkeySaves"/.test(head)) return 'saves';
  return /\.tape$/i.test(file.name) || looksLikeTape(head) ? 'tape' : 'other';
}

export async function bytesOf(file: File, limit: number, rule: string): Promise<Uint8Array> {
  if (file.size > limit) throw new InputError(`too big: ${rule}`, { file: file.name });
  return new Uint8Array(await file.arrayBuffer());
}

export async function readTapeFile(file: File, roms: readonly Rom[]): Promise<Tape> {
  return finish(readingTape(await bytesOf(file, LIMITS.tapeBytes, TOO_BIG), file.name, roms));
}
