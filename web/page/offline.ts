// Has the service worker store the whole player. A visitor who has it stored already also loads updates.ts.

import type { Shell } from './page.ts';

/** The first page has the network to itself for this long. */
const HEAD_START_MS = 2000;

/** `mayInstall` is false for a page that should use a stored release only if there is one already. */
export function workOffline(shell: Shell, mayInstall: boolean): void {
  const followUpdates = async (): Promise<void> => (await import('./updates.ts')).offerUpdates(shell);
  const install = async (): Promise<void> => {
    const workers = navigator.serviceWorker;
    // The worker of a site in a folder above this one may be in control.
    if (mayInstall && workers.controller?.scriptURL !== new URL('sw.js', location.href).href) {
      await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      await workers.register('./sw.js');
    }
    await workers.ready;
    await followUpdates();
  };
  // A private window or a plain http address has no service workers. The player works online all the same.
  install().catch(() => undefined);
}
