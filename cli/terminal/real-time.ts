// Runs a machine on the terminal in real time, until it is over or the user quits.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Deck } from '../../emulator/host.ts';
import type { TerminalEvent } from './input.ts';
import { TerminalScreen } from './screen.ts';
import { Terminal } from './terminal.ts';

/** What runs on the terminal: a game being played, or a tape being watched. */
export interface Activity {
  deck(): Deck;
  caption(): string;
  input(event: TerminalEvent, screen: TerminalScreen): void;
  /** Runs this many frames, and gives whether to go on. */
  advance(frames: number): boolean | Promise<boolean>;
}

/** After a stall or a Ctrl+Z, any longer backlog is dropped. */
const LONGEST_CATCH_UP_MS = 250;

export async function runInRealTime(activity: Activity, wide: boolean): Promise<void> {
  let isRunning = true;
  const quit = (): void => {
    isRunning = false;
  };
  const terminal = new Terminal(
    { input: (event) => isRunning && activity.input(event, screen), redraw: () => screen.reset(), quit },
    { mouse: activity.deck().live && activity.deck().machine.pointer !== 'none' },
  );
  const screen = new TerminalScreen(terminal, wide);
  try {
    for (let owed = 0, last = performance.now(); isRunning; ) {
      screen.show(activity.deck(), activity.caption());
      const frameMs = 1000 / activity.deck().frameRate;
      await sleep(frameMs - owed);
      const now = performance.now();
      // The machine stands still while the window is too small to show it.
      if (screen.fits) owed += Math.min(now - last, LONGEST_CATCH_UP_MS);
      last = now;
      const frames = Math.floor(owed / frameMs);
      owed -= frames * frameMs;
      if (!(await activity.advance(frames))) quit();
    }
  } finally {
    terminal.close();
  }
}
