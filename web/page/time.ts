// The visitor's date and time, and long work done in slices.

import { type DateTime, dateTimeOf, formatDateTime, stepThrough } from '../../emulator/host.ts';

const SLICE_MS = 10;

export function now(): DateTime {
  return dateTimeOf(new Date());
}

/** `sild-1998-09-04-0900.tape`. */
export function datedName(stem: string, extension: string): string {
  return `${stem}-${formatDateTime(now()).slice(0, 16).replace(' ', '-').replace(':', '')}.${extension}`;
}

/** Lets the page draw and take input before the work goes on. Unlike a timer, it is never throttled. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Calls `work` until it gives true, breathing whenever its time is up. */
export async function inSlices(work: (hasTime: () => boolean) => boolean): Promise<void> {
  for (;;) {
    const end = performance.now() + SLICE_MS;
    if (work(() => performance.now() < end)) return;
    await breathe();
  }
}

/** Runs work that comes in steps. Once the signal is aborted it throws, with the work left undone. */
export function finish<Result>(steps: Generator<void, Result>, signal?: AbortSignal): Promise<Result> {
  return stepThrough(steps, {
    inSlices: (work) =>
      inSlices((hasTime) => {
        signal?.throwIfAborted();
        return work(hasTime);
      }),
  });
}
