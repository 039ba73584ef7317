// Machine frames from elapsed time, whatever the rate at which the browser draws.

import { lifetime, onEnd } from './parts.ts';

/** After a longer gap than this the rest of the backlog is dropped, so a stall never costs a player their turn. */
const LONGEST_CATCH_UP_MS = 250;
/** A shorter sleep would save nothing. The usual one keeps the tape's counter going, and the deep one lets it jump. */
const SLEEP_MS = { shortest: 40, usual: 1000, deep: 5000 };
/** After this many usual sleeps in a row, with no input and no movement, sleep becomes deep. */
const SLEEPS_BEFORE_DEEP = 5;

export interface Running {
  framesPerSecond(): number;
  advance(frames: number): void;
  /** How many of the coming frames need not be shown. They are slept through, and passed to `advance` afterwards. */
  stillFrames(): number;
}

/**
 * Calls `advance` before the browser draws, with the whole frames that have fallen due, until the part's lifetime ends.
 * Start it in a `watch`, and the page asks for no animation frames while the machine stands still.
 * It gives a function that ends a sleep, and at once passes on the frames slept so far. Call that before any input.
 */
export function runFrames({ framesPerSecond, advance, stillFrames }: Running): () => void {
  const end = lifetime();
  let last: number | undefined;
  let owed = 0;
  let sleep: { readonly timer: number; readonly milliseconds: number } | undefined;
  let isDrawing = false;
  let quietSleeps = 0;

  function pass(milliseconds: number): void {
    owed += (milliseconds * framesPerSecond()) / 1000;
    const frames = Math.floor(owed);
    owed -= frames;
    if (frames > 0) advance(frames);
  }

  function askToDraw(): void {
    if (!isDrawing) requestAnimationFrame(draw);
    isDrawing = true;
  }

  function draw(now: number): void {
    isDrawing = false;
    if (end.aborted) return;
    const elapsed = Math.max(0, Math.min(now - (last ?? now), (sleep?.milliseconds ?? 0) + LONGEST_CATCH_UP_MS));
    last = Math.max(now, last ?? now);
    sleep = undefined;
    let milliseconds = 0;
    try {
      pass(elapsed);
      const stillMs = (stillFrames() * 1000) / framesPerSecond();
      quietSleeps = stillMs < SLEEP_MS.usual ? 0 : quietSleeps + 1;
      milliseconds = Math.min(stillMs, quietSleeps > SLEEPS_BEFORE_DEEP ? SLEEP_MS.deep : SLEEP_MS.usual);
    } finally {
      if (milliseconds < SLEEP_MS.shortest) askToDraw();
      else sleep = { timer: window.setTimeout(askToDraw, milliseconds), milliseconds };
    }
  }

  function wake(): void {
    quietSleeps = 0;
    if (!sleep || last === undefined) return;
    const elapsed = Math.max(0, Math.min(performance.now() - last, sleep.milliseconds));
    clearTimeout(sleep.timer);
    sleep = undefined;
    last += elapsed;
    if (!end.aborted) askToDraw();
    pass(elapsed);
  }

  askToDraw();
  onEnd(wake);
  return wake;
}
