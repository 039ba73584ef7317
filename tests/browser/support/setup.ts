// Runs once before the browser tests: builds and serves the player, or says why they are skipped.

import type { TestProject } from 'vitest/node';
import { hasChromium, NO_CHROMIUM } from './chromium.ts';
import { buildSite } from './site.ts';

declare module 'vitest' {
  interface ProvidedContext {
    site: { address: string; folder: string } | null;
  }
}

export default async function setup(project: TestProject) {
  if (!(await hasChromium())) {
    if (process.env.INKEY_REQUIRE_BROWSER === '1') throw new Error(`${NO_CHROMIUM}, and INKEY_REQUIRE_BROWSER is 1.`);
    console.warn(`${NO_CHROMIUM}, so the browser tests are skipped.`);
    project.provide('site', null);
    return;
  }
  const { address, folder, close } = await buildSite();
  project.provide('site', { address, folder });
  return close;
}
