// Films a tape into a GIF file. It is loaded only when one is asked for.

import { type Deck, filmGif } from '../../emulator/host.ts';
import { writeAtomically } from '../io/files.ts';
import { clearProgress, progress } from '../io/progress.ts';

export function writeGif(played: Deck, path: string, scale: number): void {
  const deck = played.copy();
  const filming = filmGif(deck, { scale });
  const show = progress(path);
  let step = filming.next();
  for (; !step.done; step = filming.next()) show(deck.frame / deck.length);
  clearProgress();
  writeAtomically(path, step.value);
}
