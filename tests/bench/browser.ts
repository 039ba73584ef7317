// The benchmarks that need Chromium: scrubbing an hour, and screenshots against Playwright's.

import type { Page } from 'playwright-core';
import { encodePng } from '../../cli/pictures/png.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { launchChromium } from '../browser/support/chromium.ts';
import { SCREENS } from '../browser/support/devices.ts';
import { buildSite } from '../browser/support/site.ts';
import { longTape } from './long-tapes.ts';
import { median, millisecondsFor, ms, type Row, times } from './support.ts';

const SHOTS = 100;
/** Backwards is the costly way, since it replays from power-on. */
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

const settled = (page: Page) =>
  page.waitForFunction(() => window.inkeyProbe?.busy() === false && !document.body.matches('.busy'));

async function scrub(page: Page): Promise<void> {
  const slider = page.getByRole('slider', { name: 'Timeline' });
  // The panel catches up with a new tape a moment after the deck has.
  await page.getByText(/\/ 1:00:\d\d/).waitFor();
  const [track, length] = [await slider.boundingBox(), Number(await slider.getAttribute('max'))];
  const y = track.y + track.height / 2;
  await page.mouse.move(track.x + track.width / 2, y);
  await page.mouse.down();
  for (const stop of STOPS) {
    await page.mouse.move(track.x + track.width * stop, y, { steps: 8 });
    await page.waitForFunction(
      ([all, part]) => Math.abs(window.inkeyProbe.frame() / all - part) < 0.04,
      [length, stop],
    );
    await settled(page);
  }
  await page.mouse.up();
}

export async function* benchScrubbing(roms): AsyncGenerator<Row> {
  const [site, browser] = [await buildSite(), await launchChromium()];
  try {
    for (const rom of roms) {
      const tape = await longTape(rom, 1);
      const page = await browser.newPage({ ...SCREENS.desktop, serviceWorkers: 'block' });
      await page.goto(`${site.address}#/${rom.id}`);
      await settled(page);
      const idle = await longestBlock(page, () => page.waitForTimeout(2000));
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: 'Open tape' }).click();
      const opening = await longestBlock(page, async () => {
        await (await chooser).setFiles(tape);
        await page.waitForFunction(() => window.inkeyProbe.mode() === 'watching');
        await settled(page);
      });
      const block = await longestBlock(page, () => scrub(page));
      await page.close();
      yield {
        subject: `${rom.id}, longest block`,
        ours: ms(block),
        baseline: `idle: ${ms(idle)}`,
        result: `${ms(opening)} while opening (scrubbing: at most 100 ms)`,
        holds: block <= 100,
      };
    }
  } finally {
    await browser.close();
    await site.close();
  }
}

export async function* benchScreenshots(roms): AsyncGenerator<Row> {
  const browser = await launchChromium();
  try {
    for (const rom of roms) {
      const deck = await Deck.replay(readTape(await rom.demo(), 'demo', [rom]));
      deck.seek();
      deck.seek(deck.chapters.find(({ name }) => name === 'still')?.frame);
      // Playwright gets the easiest case: a still page that holds only this picture, at its own size.
      const page = await browser.newPage({ viewport: { width: deck.machine.width, height: deck.machine.height } });
      const png = Buffer.from(encodePng(deck.picture())).toString('base64');
      await page.setContent(`<body style="margin: 0"><img src="data:image/png;base64,${png}" style="display: block">`);
      const [ours, theirs] = [[], []];
      for (let shot = 0; shot < SHOTS; shot++) theirs.push(await millisecondsFor(() => page.screenshot()));
      await page.close();
      for (let shot = 0; shot < SHOTS; shot++) {
        // A new deck each time, so that nothing painted earlier can be reused.
        const fresh = deck.copy();
        fresh.seek(deck.frame);
        ours.push(await millisecondsFor(() => encodePng(fresh.picture())));
      }
      const ratio = median(theirs) / median(ours);
      yield {
        subject: `${rom.id}, paint and PNG`,
        ours: ms(median(ours)),
        baseline: `Playwright: ${ms(median(theirs))}`,
        result: `${times(ratio)} (at least 10x)`,
        holds: ratio >= 10,
      };
    }
  } finally {
    await browser.close();
  }
}
