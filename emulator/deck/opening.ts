// Reads a tape from whatever holds one: its text, a link, or a file with a link in it.

import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import { looksLikeLink, looksLikeTape } from '../tape/questions.ts';
import { readTape, type Tape } from '../tape/tape.ts';
import { writeRecording } from '../tape/write.ts';
import { decodeText } from '../text/encoding.ts';
import { readLink } from './link.ts';

/** A link with any words around it, as in a saved message. A tape's comment may name a link too, so tapes come first. */
function holdsLink(text: string): boolean {
  return looksLikeLink(text) && !looksLikeTape(text);
}

/** `launch` overrides the header, as the command line's flags do. */
export function readTapeOrLink(source: string | Uint8Array, file: string, roms: readonly Rom[], launch?: Launch): Tape {
  const text = typeof source === 'string' ? source : decodeText(source, file);
  if (!holdsLink(text)) return readTape(source, file, roms, launch);
  const linked = readLink(text, roms);
  return readTape(writeRecording([linked, ...(linked.later ?? [])].map((tape) => tape.text)), file, roms, launch);
}
