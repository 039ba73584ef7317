// Runs once before the browser tests: builds and serves the player, or says which are skipped.

import type { TestProject } from 'vitest/node';
import { BROWSERS } from '../webdriver/browsers.ts';
import { hasChromium, NO_CHROMIUM } from './chromium.ts';
import { buildSite } from './site.ts';

declare module 'vitest' {
  interface ProvidedContext {
    hasChromium: boolean;
    site: { address: string; folder: string } | null;
  }
}

export default async function setup(project: TestProject) {
  const isChromiumHere = await hasChromium();
  const absent = BROWSERS.filter(({ isInstalled }) => !isInstalled());
  const reasons = absent.map(({ name, needs }) => `${name} needs ${needs}, which could not be found`);
  for (const reason of isChromiumHere ? reasons : [NO_CHROMIUM, ...reasons]) {
    if (process.env.INKEY_REQUIRE_BROWSER === '1') throw new Error(`${reason}, and INKEY_REQUIRE_BROWSER is 1.`);
    console.warn(`${reason}, so its tests are skipped.`);
  }
  project.provide('hasChromium', isChromiumHere);
  project.provide('site', null);
  if (!isChromiumHere && absent.length === BROWSERS.length) return;
  const { address, folder, close } = await buildSite();
  project.provide('site', { address, folder });
  return close;
}
