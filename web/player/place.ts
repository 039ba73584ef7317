// Carries across a reload what no save holds: whether the deck was paused, and how far a replay had got.

import { listen } from '../page/parts.ts';
import { STORAGE } from '../page/site.ts';
import type { Playback } from './playback.ts';

const NAME = `${STORAGE}.place`;

interface Place {
  readonly key: string;
  readonly paused: boolean;
  /** Only for a replay. A rewind comes back as the game itself, paused. */
  readonly frame?: number;
}

/** It is read once, so that only the page that follows a reload gets it. */
function takePlace(): Place | undefined {
  try {
    const text = sessionStorage.getItem(NAME);
    sessionStorage.removeItem(NAME);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function keepPlace(playback: Playback): void {
  listen(window, 'pagehide', () => {
    const { key, rewound } = playback.session;
    const frame = playback.isReplay ? playback.position : undefined;
    try {
      sessionStorage.setItem(NAME, JSON.stringify({ key, paused: playback.paused || rewound, frame } satisfies Place));
    } catch {
      // Without storage, a reload starts the deck running.
    }
  });
  listen<PageTransitionEvent>(window, 'pageshow', ({ persisted }) => persisted && takePlace());
  const place = takePlace();
  if (place?.key !== playback.session.key) return;
  if (!playback.isReplay || !place.frame) playback.paused = place.paused;
  else void playback.seek(place.frame).then(() => (playback.paused = place.paused));
}
