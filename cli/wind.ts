// Winds a replay forward, showing progress if it takes long. A tape that fails can still be looked at.

import { type Deck, type Duration, framesOf, InkeyError, InputError, longestRun, TOO_LONG } from '../emulator/host.ts';
import { clearProgress, progress } from './io/progress.ts';

/** Reading the clock costs more than a step of the tape does. */
const STEPS_BETWEEN_LOOKS = 256;

export function frameAt(at: Duration, { frameRate }: Deck): number {
  const frame = framesOf(at, frameRate);
  if (frame > longestRun(frameRate)) throw new InputError(`too late: ${TOO_LONG}`, { file: '--at' });
  return frame;
}

/** To a frame, or to the tape's end. Past the end, the machine runs on untouched. Returns any failure on the way. */
export function wind(deck: Deck, label: string, frame?: number): InkeyError | undefined {
  const show = progress(label);
  let steps = 0;
  try {
    deck.seek(frame, () => {
      if (++steps % STEPS_BETWEEN_LOOKS === 0) show(deck.progress);
      return true;
    });
    if (frame !== undefined && deck.frame < frame) {
      deck.goLive();
      deck.advance(frame - deck.frame);
    }
    return undefined;
  } catch (error) {
    if (error instanceof InkeyError) return error;
    throw error;
  } finally {
    clearProgress();
  }
}

/** Looks at a deck that has failed. A game that has crashed may not answer, and then the frame before is used. */
export function lastLook<Seen>(deck: Deck, look: (deck: Deck) => Seen): Seen | undefined {
  const rewound = (): Deck => {
    const copy = deck.copy();
    if (deck.frame > 0) copy.seek(deck.frame - 1);
    return copy;
  };
  for (const choose of [() => deck, rewound]) {
    try {
      return look(choose());
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
    }
  }
  return undefined;
}
