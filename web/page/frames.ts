// Machine frames from elapsed time, whatever the rate at which the browser draws.

import { lifetime } from './parts.ts';

/** After a longer gap than this the rest of the backlog is dropped, so a stall never costs a player their turn. */
const LONGEST_CATCH_UP_MS = 250;

/**
 * Calls `advance` before the browser draws, with the whole frames that have fallen due, until the part's lifetime ends.
 * Start it in a `watch`, and the page asks for no animation frames while the machine stands still.
 */
export function runFrames(framesPerSecond: () => number, advance: (frames: number) => void): void {
  const end = lifetime();
  let last: number | undefined;
  let owed = 0;
  requestAnimationFrame(function loop(now) {
    if (end.aborted) return;
    requestAnimationFrame(loop);
    const elapsed = Math.max(0, Math.min(now - (last ?? now), LONGEST_CATCH_UP_MS));
    last = now;
    owed += (elapsed * framesPerSecond()) / 1000;
    const frames = Math.floor(owed);
    owed -= frames;
    if (frames > 0) advance(frames);
  });
}
