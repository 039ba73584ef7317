// Winds a replay forward, showing progress if it takes long.

import type { Deck } from '../emulator/host.ts';
import { clearProgress, progress } from './io/progress.ts';

/** Reading the clock costs more than a step of the tape does. */
const STEPS_BETWEEN_LOOKS = 256;

/** To a frame, or to the tape's end. Throws if a check fails on the way. */
export function wind(deck: Deck, label: string, frame?: number): void {
  const show = progress(label);
  let steps = 0;
  deck.seek(frame, () => {
    if (++steps % STEPS_BETWEEN_LOOKS === 0) show(deck.progress);
    return true;
  });
  clearProgress();
}
