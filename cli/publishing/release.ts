// A release is every file of one build of a site. It is named after its content, and its service worker stores it.

import { createHash } from 'node:crypto';

/** By their paths within the site. */
export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

export const PAGE = 'index.html';
const WORKER = 'sw.js';
const NEEDED_OFFLINE = /\.(js|css|svg|png|webmanifest)$/;
const RELEASE_TAG = /(?<=<meta name="inkey-release" content=")\w*/;

/** The page with the release's name in it, and the worker. `worker` is web/worker/sw.ts, compiled. */
export function pageAndWorker(page: string, site: SiteFiles, worker: string): SiteFiles {
  const files = [...site.keys()].filter((path) => NEEDED_OFFLINE.test(path) && path !== WORKER).sort();
  const hash = createHash('sha256').update(worker).update(page);
  for (const path of files) hash.update(path).update(site.get(path) ?? '');
  const id = hash.digest('hex').slice(0, 12);
  return new Map([
    [PAGE, page.replace(RELEASE_TAG, id)],
    [WORKER, `const RELEASE = ${JSON.stringify({ id, files })};\n${worker}`],
  ]);
}
