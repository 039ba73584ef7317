// `inkey replay --watch`: a tape on the terminal, in real time.

import { type Deck, InputError } from '../../emulator/host.ts';
import { runInRealTime } from './real-time.ts';
import { needTerminal } from './terminal.ts';

const SKIP_SECONDS = 5;
const LAST_SCREEN_SECONDS = 2;

export function checkWatchable({ machine }: Deck): void {
  if (!machine.characterScreen) {
    throw new InputError(`a terminal cannot show the ${machine.name}; use --gif, or open the tape in "inkey serve"`);
  }
  needTerminal(['stdout'], '--watch', 'use --text or --gif');
}

/** Shows a deck that has been played through, as far as it got. */
export async function watch(played: Deck, wide: boolean): Promise<void> {
  const deck = played.copy();
  // A failed tape stops just short of the line that fails.
  const end = Math.max(0, played.frame - (played.failure ? 1 : 0));
  if (played.failure && played.frame === 0) return;
  const framesOf = (seconds: number): number => Math.round(seconds * deck.frameRate);
  const timeOf = (frame: number): string => {
    const seconds = Math.floor(frame / deck.frameRate);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  };
  let position = 0;
  let paused = false;
  let stopped = false;

  await runInRealTime(
    {
      deck: () => deck,
      caption: () =>
        `${timeOf(deck.frame)} of ${timeOf(end)}. Space ${paused ? 'plays' : 'pauses'}, Left and Right skip, Q quits.`,
      input(event) {
        const key = event.type === 'key' ? event.key : '';
        if (key === 'Space') paused = !paused;
        if (key === 'Left') position = Math.max(0, deck.frame - framesOf(SKIP_SECONDS));
        if (key === 'Right') position = Math.min(end, position + framesOf(SKIP_SECONDS));
        if (['q', 'Q', 'Escape'].includes(key)) stopped = true;
      },
      advance(frames) {
        if (!paused) position += frames;
        deck.seek(Math.min(position, end));
        return !stopped && position < end + framesOf(LAST_SCREEN_SECONDS);
      },
    },
    wide,
  );
}
