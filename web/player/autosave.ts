// Decides when to save: at once after a press, seldom when only time has passed, and less often as a tape grows.

import { InkeyError, type Session } from '../../emulator/host.ts';

const AFTER_A_PRESS_MS = 100;
const WHEN_IDLE_MS = 2000;
/** Saving may take one part in this many of the page's time. */
const SHARE_OF_TIME = 50;

export class Autosave {
  readonly #session: Session;
  #last = Number.NEGATIVE_INFINITY;
  #costMs = 0;
  #pressed = false;
  #saving = false;

  constructor(session: Session) {
    this.#session = session;
  }

  notePress(): void {
    this.#pressed = true;
  }

  tick(time: number): void {
    const interval = Math.max(this.#pressed ? AFTER_A_PRESS_MS : WHEN_IDLE_MS, this.#costMs * SHARE_OF_TIME);
    if (this.#saving || time - this.#last < interval) return;
    this.#last = time;
    void this.now();
  }

  async now(): Promise<void> {
    this.#pressed = false;
    this.#saving = true;
    const start = performance.now();
    const saved = this.#session.persist();
    this.#costMs = performance.now() - start;
    try {
      await saved;
    } catch (error) {
      // A game that throws when it is asked about itself has stopped, and the next save keeps its disk.
      if (!(error instanceof InkeyError)) throw error;
    } finally {
      this.#saving = false;
    }
  }
}
