// Offers a newer release once the service worker has stored all of it. Until the visitor takes it, or comes back
// another time, this tab goes on with its own release.

import { effect, untracked } from '@preact/signals-core';
import { store } from '../saves/store.ts';
import { tabHidden } from './browser.ts';
import { attempt, notify } from './notices.ts';
import type { Shell } from './page.ts';
import { PUBLISHED } from './published.ts';
import { EMBEDDED, refusedAddress } from './routes.ts';
import { SITE_TITLE } from './site.ts';

const workers = navigator.serviceWorker;
const NEWS = PUBLISHED ? 'A new version is ready' : 'A new Inkey is ready';

function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>('meta[name="inkey-release"]')?.content;
}

/** Whether a reload would bring another release. The page of Inkey 0.1 names none, and is never the newer one. */
async function isSuperseded(): Promise<boolean> {
  if (!workers.controller) return false;
  const stored = new DOMParser().parseFromString(await (await fetch('./index.html')).text(), 'text/html');
  return ![undefined, releaseOf(document)].includes(releaseOf(stored));
}

/** Closing the page saves its game, and the address brings that back. */
function restart(shell: Shell, fragment?: string): Promise<void> {
  return attempt(`${SITE_TITLE} was not updated.`, () =>
    shell.whileClosed(async () => {
      await store.flush();
      if (store.waiting.length > 0)
        throw new Error('That would lose play which this browser has not been able to save.');
      if (fragment) history.replaceState(null, '', fragment);
      location.reload();
      // The old page must not open its game again while the new one loads.
      await new Promise(() => {});
    }),
  );
}

export function offerUpdates(shell: Shell): void {
  let offer: HTMLElement | undefined;
  /** The address that was on show when the last one was refused. Once the visitor moves on, that is forgotten. */
  let refused: { readonly fragment: string; readonly from: string } | undefined;

  async function offerIfReady(): Promise<void> {
    if (!(await isSuperseded().catch(() => false))) return;
    const fragment = refused?.from === location.hash ? refused.fragment : undefined;
    offer?.remove();
    if (fragment) {
      const accept = (): Promise<void> => restart(shell, fragment);
      offer = notify(`${NEWS}, and may be able to open that link.`, { label: 'Update and open', accept });
    } else if (!EMBEDDED) {
      offer = notify(`${NEWS}. Updating keeps your games.`, {
        label: 'Update',
        accept: () => restart(shell),
      });
    }
  }

  /** Without a network there is nothing new to find. */
  const askServer = (): void => void workers.ready.then((registration) => registration.update()).catch(() => undefined);

  workers.addEventListener('controllerchange', offerIfReady);
  // This is how `inkey serve --rom` gets its own page shown in place of the stored one.
  workers.onmessage = ({ data }) => data === 'restart' && restart(shell, refusedAddress.value?.fragment);
  effect(() => void (tabHidden.value || askServer()));
  effect(() => {
    const fragment = refusedAddress.value?.fragment;
    // Waiting for the page to settle gives the address that it went back to.
    void untracked(() => shell.settled()).then(() => {
      refused = fragment === undefined ? undefined : { fragment, from: location.hash };
      askServer();
      return offerIfReady();
    });
  });
}
