// Films a tape into a GIF file. It is loaded only when one is asked for.

import { type Deck, filmGif, type InkeyError, RomError } from '../../emulator/host.ts';
import { writeAtomically } from '../io/files.ts';
import { clearProgress, progress } from '../io/progress.ts';

/** The film stops where the tape fails, and that failure is returned. There is no film if nothing could be painted. */
export function writeGif(played: Deck, path: string, scale: number, to?: number): InkeyError | undefined {
  const deck = played.copy();
  const filming = filmGif(deck, { scale, to });
  const show = progress(path);
  try {
    let step = filming.next();
    for (; !step.done; step = filming.next()) show(deck.frame / deck.length);
    writeAtomically(path, step.value);
  } catch (error) {
    if (!(error instanceof RomError)) throw error;
  }
  clearProgress();
  return deck.failure;
}
