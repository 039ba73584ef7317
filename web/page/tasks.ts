// For work that ends in a file or a link.

import { formatDateTime, stepThrough } from '../../emulator/host.ts';
import { inSlices, now } from './time.ts';

/** `sild-1998-09-04-0900.tape`. */
export function datedName(stem: string, extension: string): string {
  return `${stem}-${formatDateTime(now()).slice(0, 16).replace(' ', '-').replace(':', '')}.${extension}`;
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
