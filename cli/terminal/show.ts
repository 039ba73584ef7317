// Runs a machine on the terminal in real time, until it is over or the user quits.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Deck } from '../../emulator/host.ts';
import type { TerminalEvent } from './input.ts';
import { Monitor } from './monitor.ts';
import { Terminal } from './terminal.ts';

export interface Show {
  deck(): Deck;
  caption(): string;
  input(event: TerminalEvent, monitor: Monitor): void;
  /** Lets frames pass. False ends the show. */
  advance(frames: number): boolean | Promise<boolean>;
}

/** After a stall or a Ctrl+Z, any longer backlog is dropped. */
const LONGEST_CATCH_UP_MS = 250;

export async function runShow(show: Show, wide: boolean): Promise<void> {
  let isRunning = true;
  const quit = (): void => {
    isRunning = false;
  };
  const terminal = new Terminal(
    { input: (event) => isRunning && show.input(event, monitor), redraw: () => monitor.reset(), quit },
    { mouse: show.deck().live && show.deck().machine.pointer !== 'none' },
  );
  const monitor = new Monitor(terminal, wide);
  try {
    for (let owed = 0, last = performance.now(); isRunning; ) {
      monitor.show(show.deck(), show.caption());
      const frameMs = 1000 / show.deck().frameRate;
      await sleep(frameMs - owed);
      const now = performance.now();
      // The machine stands still while the window is too small to show it.
      if (monitor.fits) owed += Math.min(now - last, LONGEST_CATCH_UP_MS);
      last = now;
      const frames = Math.floor(owed / frameMs);
      owed -= frames * frameMs;
      if (!(await show.advance(frames))) quit();
    }
  } finally {
    terminal.close();
  }
}
