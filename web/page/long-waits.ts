// Work that the visitor has to wait for, such as opening a long tape. If it takes more than a moment, a notice shows
// how far it has got. It stops if they press Cancel there, or go to another address.

import { inSlices } from './time.ts';

const MOMENT_MS = 500;

/** Not an InkeyError, so that nothing takes it for a fault in a tape or a save. */
export class Cancelled extends Error {
  constructor() {
    super('It was cancelled.');
  }
}

/** How many changes of page have been asked for, and how many have begun. A wait ends when the next is asked for. */
export const pageChanges = { asked: 0, begun: 0 };

/** Like `inSlices`. It throws `Cancelled` if the visitor gives up. `progress` goes from 0 to 1. */
export async function waitFor(
  work: (hasTime: () => boolean) => boolean,
  progress?: () => number,
  doing = 'Opening…',
): Promise<void> {
  const [start, page, life] = [performance.now(), pageChanges.begun, new AbortController()];
  let isShown = false;
  try {
    await inSlices((hasTime) => {
      if (work(hasTime)) return true;
      if (performance.now() - start < MOMENT_MS) return false;
      if (pageChanges.asked > page || life.signal.aborted) throw new Cancelled();
      // Offline, the notice may not load. The work goes on without it.
      if (!isShown)
        import('./progress.ts').then(
          ({ showProgress }) => showProgress(doing, progress, life),
          () => {},
        );
      isShown = true;
      return false;
    });
  } finally {
    life.abort();
  }
}
