// What a first visit downloads before the smallest game can be played.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Site } from '../browser/support/site.ts';
import type { Plan } from './builds.ts';
import { openPlayers, settled } from './pages.ts';
import type { Row } from './report.ts';
import { inTurns } from './statistics.ts';
import { kb } from './support.ts';

const BUDGET = 70_000;

/** Plays Scrambled Words from its title to its first word, and adds up every file that was fetched on the way. */
async function weigh(page: Page, { address, folder }: Site): Promise<number> {
  const files = new Set<string>();
  page.on('request', (request) => files.add(request.url().slice(address.length) || 'index.html'));
  await page.goto(`${address}#/scrambled-words`);
  await settled(page);
  await page.keyboard.press('Enter');
  await page.locator('.text-layer').getByText('NAME').first().waitFor({ state: 'attached' });
  await page.keyboard.type('a\n\n', { delay: 100 });
  await page.waitForFunction(() => window.inkeyProbe.state().screen === 'word');
  await page.close();
  // Only a browser that a test drives fetches these.
  const ofVisitor = [...files].filter((file) => !file.includes('test-hooks'));
  return ofVisitor.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(folder, file))).length, 0);
}

export async function* benchWeight({ builds }: Plan): AsyncGenerator<Row> {
  const { sites, newPage, close } = await openPlayers(builds);
  try {
    const { ours, release } = await inTurns(1, sites, async (site) => weigh(await newPage(), site));
    yield {
      subject: 'scrambled-words, playable, gzipped',
      ours,
      release,
      unit: kb,
      note: `at most ${kb(BUDGET)}`,
      holds: ours[0] <= BUDGET,
    };
  } finally {
    await close();
  }
}
