// A screenshot, painted and made into a PNG, against Playwright's.

import type { Browser } from 'playwright-core';
import { launchChromium } from '../browser/support/chromium.ts';
import type { Plan } from './builds.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median, millisecondsFor } from './statistics.ts';
import { ms, times } from './support.ts';

const ROUNDS = 5;
const SHOTS = 100;

/** Playwright gets the easiest case: a still page that holds only this picture, at its own size. */
async function timePlaywright(browser: Browser, { width, height, png }, shots: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0"><img src="data:image/png;base64,${png}" style="display: block">`);
  const taken = [];
  while (taken.length < shots) taken.push(await millisecondsFor(() => page.screenshot()));
  await page.close();
  return median(taken);
}

export async function* benchScreenshots({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  const shots = quick ? 5 : SHOTS;
  const browser = await launchChromium();
  try {
    for (const rom of roms) {
      const runs = await inTurns(quick ? 1 : ROUNDS, builds, (build) => build.run('screenshot', rom.id, shots));
      const [ours, release] = [runs.ours, runs.release].map((rounds) => rounds.map((run) => run.milliseconds));
      const theirs = await timePlaywright(browser, runs.ours[0], shots);
      const ratio = theirs / median(ours);
      yield {
        subject: `${rom.id}, paint and PNG`,
        ours,
        release,
        unit: ms,
        margin: MARGINS.steady,
        note: `${times(ratio)} Playwright, ${ms(theirs)} (at least 10x)`,
        holds: ratio >= 10,
      };
    }
  } finally {
    await browser.close();
  }
}
