// Machine frames from elapsed time, whatever the rate at which the browser draws.

/** After a longer gap than this the rest of the backlog is dropped, so a stall never costs a player their turn. */
const LONGEST_CATCH_UP_MS = 250;

export class FrameClock {
  #last: number | undefined;
  #owed = 0;

  /** How many whole frames have fallen due since the last call. */
  due(now: number, framesPerSecond: number): number {
    const elapsed = Math.max(0, Math.min(now - (this.#last ?? now), LONGEST_CATCH_UP_MS));
    this.#last = now;
    this.#owed += (elapsed * framesPerSecond) / 1000;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return frames;
  }

  /** The time until the next call does not count. */
  stop(): void {
    this.#last = undefined;
  }
}

export function everyAnimationFrame(tick: (now: number) => void, signal: AbortSignal): void {
  requestAnimationFrame(function loop(now) {
    if (signal.aborted) return;
    requestAnimationFrame(loop);
    tick(now);
  });
}

/** Calls back whenever the page is zoomed or moves to a screen of another density. */
export function onPixelRatioChange(changed: () => void, signal: AbortSignal): void {
  const again = (): void => {
    changed();
    onPixelRatioChange(changed, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, { once: true, signal });
}
