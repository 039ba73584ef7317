// How long the page is blocked while an hour's timeline is dragged back and forth.

import type { Page } from 'playwright-core';
import type { Plan } from './builds.ts';
import { type LongTape, longTape } from './long-tapes.ts';
import { openPlayers, settled } from './pages.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median } from './statistics.ts';
import { ms } from './support.ts';

const ROUNDS = 5;
/** Backwards is the costly way, since it replays from an earlier stop, or from power-on. */
const STOPS = [0.99, 0.9, 0.5, 0.95, 0.1, 0.8, 0.7, 0.99, 0.98];

/** The longest that a timer had to wait for the page while `work` went on. */
async function longestBlock(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(`{
    let last = performance.now();
    window.longestGap = 0;
    clearInterval(window.pulse);
    window.pulse = setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    });
  }`);
  await work();
  return page.evaluate('longestGap');
}

const timelineOf = (page: Page) => page.getByRole('slider', { name: 'Timeline' });

async function scrub(page: Page, frames: number): Promise<void> {
  const track = await timelineOf(page).boundingBox();
  const y = track.y + track.height / 2;
  await page.mouse.move(track.x + track.width / 2, y);
  await page.mouse.down();
  for (const stop of STOPS) {
    await page.mouse.move(track.x + track.width * stop, y, { steps: 8 });
    await page.waitForFunction(
      ([all, part]) => Math.abs(window.inkeyProbe.frame() / all - part) < 0.04,
      [frames, stop],
    );
    await settled(page);
  }
  await page.mouse.up();
}

async function openAndScrub(page: Page, address: string, tape: LongTape) {
  await page.goto(address);
  await settled(page);
  const chooser = page.waitForEvent('filechooser');
  // The release asks for the file at once. Later builds have a dialog first.
  const direct = page.getByRole('button', { name: 'Open tape' });
  if ((await direct.count()) > 0) await direct.click();
  else for (const name of ['Open', 'Choose a file…']) await page.getByRole('button', { name, exact: true }).click();
  const opening = await longestBlock(page, async () => {
    await (await chooser).setFiles(tape.file);
    await page.waitForFunction(() => window.inkeyProbe.mode() === 'watching');
    await settled(page);
    // The panel catches up with a new tape a moment after the deck has, and drawing it is part of opening.
    await timelineOf(page)
      .and(page.locator(`[max="${tape.frames}"]`))
      .waitFor();
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))');
  });
  const block = await longestBlock(page, () => scrub(page, tape.frames));
  await page.close();
  return { opening, block };
}

export async function* benchScrubbing({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  const { sites, newPage, close } = await openPlayers(builds);
  try {
    for (const rom of roms) {
      const tape = longTape(builds.release, rom, 1, quick);
      const runs = await inTurns(quick ? 1 : ROUNDS, sites, async ({ address }) =>
        openAndScrub(await newPage(), `${address}#/${rom.id}`, tape),
      );
      const [ours, release] = [runs.ours, runs.release].map((rounds) => rounds.map(({ block }) => block));
      yield {
        subject: `${rom.id}, longest block`,
        ours,
        release,
        unit: ms,
        margin: MARGINS.unsteady,
        note: `at most 100 ms; ${ms(median(runs.ours.map(({ opening }) => opening)))} while opening`,
        holds: median(ours) <= 100,
      };
    }
  } finally {
    await close();
  }
}
