// The two screens on which everything is tried.

import type { BrowserContextOptions } from 'playwright-core';

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof SCREENS;
export const DEVICES = Object.keys(SCREENS) as Device[];
