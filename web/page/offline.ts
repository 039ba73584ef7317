// Has the service worker store the whole player, once the first page has had the network to itself.

const HEAD_START_MS = 2000;

export function workOffline(): void {
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register('./sw.js');
    } catch {
      // A private window or a plain http address has no service workers. The player works online all the same.
    }
  }, HEAD_START_MS);
}
