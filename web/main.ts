// Starts the page.

import './page/page.css';
import { App } from './page/app.ts';
import { onDrop } from './page/drops.ts';
import { attempt, noticeBoard } from './page/notices.ts';
import { workOffline } from './page/offline.ts';
import { watch, within } from './page/parts.ts';
import { PUBLISHED } from './page/published.ts';
import { EMBEDDED, FROM_FRAME, tidyQuery } from './page/routes.ts';
import { ignoreSecondTaps } from './page/second-taps.ts';
import { applyTheme } from './page/theme.ts';

const handOver = () => import('./embed/hand-over.ts');

async function start(): Promise<void> {
  within(new AbortController().signal, () => watch(applyTheme));
  document.body.append(noticeBoard());
  const isFromFrame = location.search === FROM_FRAME;
  tidyQuery();
  ignoreSecondTaps();
  const app = new App();
  // Only `inkey serve` puts these tags in the page.
  const isServed = !import.meta.env.KIT && document.querySelector('meta[name^=inkey-rom]');
  const begin = isServed ? await (await import('./authoring/own-games.ts')).loadOwnGames(app) : () => app.follow();
  addEventListener('hashchange', () => void app.follow());
  onDrop((files) =>
    attempt('The file was not taken.', async () => (await import('./opening/files.ts')).takeDropped(files, app)),
  );
  if (EMBEDDED) (await handOver()).serveOpenedTabs(app);
  await (isFromFrame ? (await handOver()).arriveFromFrame(app) : begin());
  if (PUBLISHED && !PUBLISHED.worksOffline) return;
  // A game under development must never be served from a cache, and a host page has not asked for one.
  if (import.meta.env.PROD && !isServed) workOffline(app, !EMBEDDED);
}

void start();
