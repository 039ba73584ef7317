// Chromium, and each build's player served to it.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../browser/support/chromium.ts';
import { SCREENS } from '../browser/support/devices.ts';
import { type Site, serveSite } from '../browser/support/site.ts';
import type { Build, Builds } from './builds.ts';
import { SCRATCH } from './support.ts';

export const settled = (page: Page) =>
  page.waitForFunction(() => window.inkeyProbe?.busy() === false && !document.body.matches('.busy'));

async function serve({ name, root }: Build): Promise<Site> {
  const site = await serveSite(join(SCRATCH, `${name}-site`));
  cpSync(join(root, 'dist/web'), site.folder, { recursive: true });
  return site;
}

export async function openPlayers(builds: Builds) {
  const browser = await launchChromium();
  const sites = { ours: await serve(builds.ours), release: await serve(builds.release) };
  return {
    sites,
    /** A page in a fresh profile, with nothing cached. */
    newPage: () => browser.newPage({ ...SCREENS.desktop, serviceWorkers: 'block' }),
    close: () => Promise.all([browser, ...Object.values(sites)].map((open) => open.close())),
  };
}
