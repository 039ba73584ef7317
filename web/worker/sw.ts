// The service worker. It stores one whole release, which is every file of one build, and answers from it without
// asking the network. It takes over as soon as it has stored its own, and keeps earlier releases for as long as a tab
// runs one. Workbox's precache does not suit, because it deletes the earlier files on taking over.

declare const self: ServiceWorkerGlobalScope;
/** cli/publishing/release.ts puts this in front of the worker. `files` does not include the page. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

const { scope } = self.registration;
const PAGE = 'index.html';
/** Other sites on this origin, and other copies of Inkey, have caches too. */
const PREFIX = `inkey ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** Where the worker of Inkey 0.1 kept its files. */
const FIRST_CACHE = `workbox-precache-v2-${scope}`;
/** An entry of the cache that lists the tabs which were open when this worker took over. */
const EARLIER_TABS = 'earlier-tabs.json';

/** An asset's name has a hash of its content, so any release's copy is as good as another's. */
function stored(path: string): Promise<Response | undefined> {
  return caches.match(scope + path, { cacheName: path.startsWith('assets/') ? undefined : CACHE, ignoreVary: true });
}

/** Fails if the server has some other release, or only part of this one, as it may in the middle of a deploy. */
async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: 'no-cache' });
  // Some servers answer with their front page for a file that they lack.
  const isRight =
    path === PAGE
      ? (await response.clone().text()).includes(RELEASE.id)
      : !response.headers.get('content-type')?.includes('text/html');
  if (!response.ok || !isRight) throw new Error(`The server does not have ${path} of release ${RELEASE.id}`);
  // A browser refuses a stored page that came by a redirect, and some servers redirect index.html to its folder.
  return new Response(response.body, response);
}

/** The page goes in last, so a cache that has its page is whole. */
async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (path: string): Promise<void> =>
    cache.put(scope + path, (await stored(path)) ?? (await download(path)));
  await Promise.all(RELEASE.files.map(store));
  await store(PAGE);
}

async function openTabs(): Promise<string[]> {
  return (await self.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ url }) => url.startsWith(scope))
    .map(({ id }) => id);
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  await (await caches.open(CACHE)).put(scope + EARLIER_TABS, Response.json(await openTabs()));
}

async function dropUnusedReleases(): Promise<void> {
  const earlier: string[] | undefined = await (await stored(EARLIER_TABS))?.json();
  // Chromium sends requests here while `takeOver` is still at work.
  if (!earlier || (await openTabs()).some((id) => earlier.includes(id))) return;
  const others = (await caches.keys()).filter(
    (name) => name !== CACHE && (name.startsWith(PREFIX) || name === FIRST_CACHE),
  );
  // One of them may be the next release, on its way in.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Something else on this origin may have emptied the cache. */
async function keepHouse(): Promise<void> {
  await ((await stored(PAGE)) ? dropUnusedReleases() : storeRelease());
}

async function answer(path: string, request: Request): Promise<Response> {
  return (await stored(path).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/s, '') || PAGE;
  if (event.request.mode === 'navigate') event.waitUntil(keepHouse());
  if (path === PAGE || path.startsWith('assets/') || RELEASE.files.includes(path))
    event.respondWith(answer(path, event.request));
});
