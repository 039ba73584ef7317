// Open in Inkey takes a frame's game along. A browser may give a frame storage of its own, so the new tab asks the
// frame for the game's records, and imports them. The frame keeps its copy. Each side listens only to this origin.

import {
  clashesIn,
  digestOfText,
  importRecords,
  messageOf,
  ownerKeyOf,
  ownKey,
  type Records,
  sidePrefix,
} from '../../emulator/host.ts';
import type { App } from '../page/app.ts';
import { ROMS } from '../page/catalogue.ts';
import { notify } from '../page/notices.ts';
import { FROM_FRAME, fragmentOf } from '../page/routes.ts';
import { HOST, hostWith } from '../saves/host.ts';
import { exportSaves, store } from '../saves/store.ts';
import { TabLocks } from '../saves/tab-lock.ts';

const REQUEST = 'inkey: hand over 1';
/** How long each side waits for the other before it says that the game has not come along. */
const PATIENCE_MS = 15_000;

interface Parcel {
  readonly answers: typeof REQUEST;
  /** The key of the frame's own game. */
  readonly rom: string;
  /** The address of what was in the frame's deck. */
  readonly fragment: string;
  readonly records: Records;
}

export function serveOpenedTabs(app: App): void {
  let timer: number | undefined;
  let warning: HTMLElement | undefined;
  function warn(): void {
    const message = 'This game did not reach the new tab. Export it here, and open the file there.';
    warning = notify(message, { label: 'Export saves', accept: exportSaves });
  }

  // Some pages do not let a tab that their frame opens talk to it.
  addEventListener('click', ({ target }) => {
    if (!(target instanceof Element && target.closest(`a[href*="${FROM_FRAME}"]`))) return;
    clearTimeout(timer);
    timer = window.setTimeout(warn, PATIENCE_MS);
  });

  addEventListener('message', async ({ origin, data, source }) => {
    const rom = app.playback?.session.rom;
    if (origin !== location.origin || data !== REQUEST || !rom) return;
    clearTimeout(timer);
    warning?.remove();
    const fragment = location.hash;
    // This saves the game, and keeps it from going on in two places.
    await app.giveWay(rom);
    const records = (await store.entries(rom.id)).filter(([key]) => ownerKeyOf(key) === ownKey(rom));
    source?.postMessage({ answers: REQUEST, rom: ownKey(rom), fragment, records } satisfies Parcel);
  });
}

function askFrame(): Promise<Parcel> {
  return new Promise((resolve) => {
    addEventListener('message', ({ origin, data, source }) => {
      if (origin === location.origin && source === opener && data?.answers === REQUEST) resolve(data);
    });
    opener.postMessage(REQUEST);
  });
}

/** Gives the address to go to. If the visitor has a game of their own here, the frame's becomes a side game. */
async function unpack({ rom: id, fragment, records }: Parcel): Promise<string> {
  if (!ROMS.some((each) => each.id === id.split('/')[0])) return fragment;
  const locks = new TabLocks();
  try {
    // Another tab may be playing it, and saves when it is asked for the lock.
    await locks.claim(id);
    const [clash] = await clashesIn(records, ROMS, HOST);
    const place = clash
      ? sidePrefix(clash.rom) + digestOfText(JSON.stringify(records.find(([key]) => key === id)))
      : id;
    const placed: Records = records.map(([key, record]) => [key === id ? place : key, record]);
    await importRecords(placed, ROMS, hostWith(locks));
    return fragment === fragmentOf(id) ? fragmentOf(place) : fragment;
  } finally {
    locks.close();
  }
}

/** Shows the first page of a tab that Open in Inkey has opened. */
export async function arriveFromFrame(app: App): Promise<void> {
  const stayed = (why = ''): unknown =>
    notify(`Your game did not come along, and is still in the page that you left. ${why}`);
  if (!opener) return void (await app.follow().then(() => stayed()));
  // The tab does not wait for a frame for ever, but a late answer is still taken.
  const late = setTimeout(() => app.follow().then(() => stayed()), PATIENCE_MS);
  const parcel = await askFrame();
  clearTimeout(late);
  await app
    .whileClosed(async () => history.replaceState(null, '', await unpack(parcel)))
    .catch((error) => stayed(messageOf(error)));
}
