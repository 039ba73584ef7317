// What the tests of sites that are stored, deployed or zipped share.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeAtomically } from '../../../cli/io/files.ts';
import type { Game } from './game.ts';

export function unzip(zip: string, folder: string): void {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) writeAtomically(join(folder, path), bytes);
}

/** Waits until the page's own service worker has stored it. */
export const untilStored = ({ page }: Game) =>
  page.waitForFunction(() => {
    const { state, scriptURL } = navigator.serviceWorker.controller ?? {};
    return state === 'activated' && scriptURL === new URL('sw.js', location.href).href;
  });

/** A look for a new release fails aloud while the server does. */
export const forgiveFailedUpdates = ({ errors }) =>
  errors.splice(0, errors.length, ...errors.filter((error) => !/when fetching the script/.test(error)));
