// What the page costs while nobody touches it, and what a save costs as its tape grows.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Plan } from './builds.ts';
import { longTape } from './long-tapes.ts';
import { openPlayers, settled } from './pages.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median } from './statistics.ts';
import { kb, ms } from './support.ts';

const COUNT_WRITES = `{
  window.written = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record, key) {
    written += JSON.stringify(record).length;
    return put.call(this, record, key);
  };
}`;
const SETTLE_MS = 6000;
/** Each demo is played through once as it loads, which is not idling. */
const DEMOS_LOAD_MS = 2000;
/** Sild's title flashes, so its still screen is a deal. Every other game starts on one. */
const KEYS_TO_A_STILL_SCREEN = { sild: ['Space', 'Enter', 'Enter'], gridscrabble: ['Space'] };

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

function figuresOf({ ours, release }, field: string) {
  return { ours: ours.map((round) => round[field]), release: release.map((round) => round[field]) };
}

/** The share of its time for which the main thread has the processor, and the bytes saved meanwhile. */
async function watchIdle(page: Page, milliseconds: number) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function reading() {
    const { metrics } = await tools.send('Performance.getMetrics');
    return { time: performance.now(), busy: metrics.find(({ name }) => name === 'ThreadTime').value * 1000 };
  }
  await sleep(SETTLE_MS);
  await page.evaluate('written = 0');
  const before = await reading();
  await sleep(milliseconds);
  const after = await reading();
  const written = await page.evaluate<number>('written');
  await page.close();
  return { share: (after.busy - before.busy) / (after.time - before.time), written };
}

export async function* benchIdling({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  const { sites, newPage, close } = await openPlayers(builds);
  const [rounds, milliseconds] = quick ? [1, 5000] : [3, 10_000];
  async function measure(fragment: string, prepare: (page: Page) => Promise<unknown>) {
    const both = await inTurns(rounds, sites, async ({ address }) => {
      const page = await newPage();
      await page.addInitScript(COUNT_WRITES);
      await page.goto(address + fragment);
      await prepare(page);
      return watchIdle(page, milliseconds);
    });
    return (field) => figuresOf(both, field);
  }
  const underOnePercent = (subject, shares) => ({
    subject,
    ...shares,
    unit: percent,
    note: 'under 1%',
    holds: median(shares.ours) < 0.01,
  });

  try {
    for (const { id } of roms) {
      const figures = await measure(`#/${id}`, async (page) => {
        await settled(page);
        for (const key of KEYS_TO_A_STILL_SCREEN[id] ?? ['Enter']) {
          await sleep(1000);
          await page.keyboard.press(key);
        }
      });
      yield underOnePercent(`${id}, still, main thread`, figures('share'));
      const written = figures('written');
      const holds = written.ours.every((bytes) => bytes === 0);
      yield { subject: `${id}, still, written`, ...written, unit: kb, note: 'nothing', holds };
    }
    const paused = await measure(`#/${roms[0].id}`, async (page) => {
      await settled(page);
      await page.getByRole('button', { name: 'Pause', exact: true, includeHidden: true }).dispatchEvent('click');
    });
    yield underOnePercent(`${roms[0].id}, paused, main thread`, paused('share'));
    const shelf = (await measure('', (page) => page.waitForLoadState('networkidle').then(() => sleep(DEMOS_LOAD_MS))))(
      'share',
    );
    const holds = median(shelf.ours) < median(shelf.release) / 3;
    yield { subject: 'the shelf, main thread', ...shelf, unit: percent, note: "under a third of the release's", holds };
  } finally {
    await close();
  }
}

/** A save holds up to a piece of its tape, 32 KB, and a short note of each other piece and of each chapter. */
const LARGEST_SAVE = 100_000;

export async function* benchSaving({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  for (const rom of roms) {
    const { file } = longTape(builds.release, rom, 1, quick);
    const both = await inTurns(quick ? 1 : 3, builds, (build) => build.run('save', rom.id, file));
    const subject = `${rom.id}, a save after an hour`;
    const sizes = figuresOf(both, 'bytes');
    const holds = median(sizes.ours) <= LARGEST_SAVE;
    yield { subject, ...sizes, unit: kb, note: `at most ${kb(LARGEST_SAVE)}`, holds };
    yield { subject, ...figuresOf(both, 'milliseconds'), unit: ms, margin: MARGINS.unsteady };
  }
}
