// What the Coder's Open Text makes of a plain text file.

import { InputError } from '../../../../emulator/index.ts';
import { nearestMacText } from '../../../../emulator/mac/index.ts';
import { encodePuzzle } from '../../file/code.ts';
import { ENCODING_TITLES, readPlainFile } from '../../file/plain-file.ts';
import type { Flags } from '../../revisions.ts';
import { macHas, noticeOnLines, tidyPuzzleText } from '../../rules/plain-text.ts';

export interface ImportedText {
  readonly text: string;
  /** For the window: the encoding that had to be guessed. */
  readonly remark: string | undefined;
  /** For an alert: how the text differs from the file's. */
  readonly notice: string | undefined;
}

/** Throws if the file cannot be a puzzle. */
export function importText(bytes: Uint8Array, name: string, { toldChanges }: Flags): ImportedText {
  const plain = readPlainFile(bytes, name);
  const near = toldChanges ? nearestMacText(plain.text, macHas) : undefined;
  if (near?.missing) throw new InputError(`it has ${near.missing.name}, and the Mac has nothing like it`);
  const { text } = near ?? plain;
  // Coding it finds whatever else is wrong with it.
  encodePuzzle(text, name);
  return {
    text: tidyPuzzleText(text),
    remark: plain.guessed ? `Read as ${ENCODING_TITLES[plain.encoding]}. Check its accents and quotes.` : undefined,
    notice: near && ([near.notice, noticeOnLines(text)].filter(Boolean).join(' ') || undefined),
  };
}
