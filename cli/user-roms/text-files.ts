// What a game gets when it imports a text file. The command line, the browser and vitest all come through here.

import { readFileSync } from 'node:fs';
import { decodeAs, sniffUnicode, tidyText } from '../../emulator/host.ts';

export const TEXT_FILE = /\.txt$/i;

/** The text is the same however the file was saved. Control characters stay, since a game may use them as codes. */
export function importedText(path: string): string {
  const bytes = readFileSync(path);
  return tidyText(decodeAs(bytes, sniffUnicode(bytes)) ?? decodeAs(bytes, 'windows-1252') ?? '');
}
