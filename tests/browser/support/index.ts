// What a browser test imports. Each profile closes when its test ends, and any console error fails that test.

import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, describe, expect, inject, onTestFinished } from 'vitest';
import { toBytes } from '../../../emulator/core/disk.ts';
import { packLink } from '../../../emulator/deck/link.ts';
import { findRom, newHeader } from '../../../emulator/tape/header.ts';
import { writeHeader } from '../../../emulator/tape/write.ts';
import { ROMS } from '../../../roms-src/catalogue.ts';
import { launchChromium } from './chromium.ts';
import { type Device, SCREENS } from './devices.ts';
import { Game } from './game.ts';

export { DEVICES, type Device } from './devices.ts';
export type { Game } from './game.ts';

export const SITE = inject('site') ?? { address: '', folder: '' };

/** `describe`, skipped where there is no Chromium. */
export const inBrowser = describe.skipIf(!inject('hasChromium'));

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export interface ProfileOptions {
  readonly device?: Device;
  /** The seed of every new tape. */
  readonly seed?: number;
  /** The date, as in `2026-12-25`, in place of the real one. */
  readonly day?: string;
  readonly context?: BrowserContextOptions;
  /** One that the test has launched, in place of the usual one. */
  readonly browser?: Browser;
}

export interface Profile {
  readonly context: BrowserContext;
  /** Console errors, exceptions and alerts so far. A test that expects some takes them out. */
  readonly errors: string[];
  /** A new tab at a fragment or a whole address. It does not wait for a game. */
  visit(address: string): Promise<Game>;
  /** A new tab, with its game ready. */
  open(address: string): Promise<Game>;
}

/** A fresh browser profile, with storage of its own. */
export async function newProfile({
  device = 'desktop',
  seed = 1,
  day,
  context: more,
  browser: own,
}: ProfileOptions = {}): Promise<Profile> {
  if (!own) browser ??= launchChromium();
  const settings = { ...SCREENS[device], reducedMotion: 'reduce', serviceWorkers: 'block', ...more } as const;
  const context = await (own ?? (await browser)).newContext(settings);
  const errors: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  context.on('dialog', (dialog) => {
    errors.push(`The page opened an alert: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await context.addInitScript(`crypto.getRandomValues = (array) => array.fill(${seed})`);
  if (day) {
    const noon = `new Date('${day}T12:00').getTime()`;
    await context.addInitScript(`{
      const shift = ${noon} - Date.now();
      Date = class extends Date { constructor(...given) { given.length ? super(...given) : super(Date.now() + shift); } };
    }`);
  }
  // Otherwise a test that plays for long enough is told that the browser may clear its games.
  await context.addInitScript('if (navigator.storage) navigator.storage.persist = async () => true');
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  async function visit(address: string): Promise<Game> {
    const page = await context.newPage();
    await page.goto(new URL(address, SITE.address).href);
    return new Game(page, device);
  }
  return { context, errors, visit, open: async (address) => (await visit(address)).ready() };
}

export interface PlayOptions extends ProfileOptions {
  /** Given either of these, the game is opened from a link, as a side game. The link has the seed, so it is no challenge. */
  readonly options?: Readonly<Record<string, string>>;
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}

export function linkTo(id: string, { options, files = {}, seed = 1 }: PlayOptions): string {
  const disk = new Map(Object.entries(files).map(([name, content]) => [name, toBytes(content)]));
  return `#${packLink(writeHeader(newHeader(findRom(ROMS, id), { options, files: disk, seed })))}`;
}

/** Opens a game in a fresh profile. */
export async function play(id: string, how: PlayOptions = {}): Promise<Game> {
  return (await newProfile(how)).open(how.options || how.files ? linkTo(id, how) : `#/${id}`);
}
