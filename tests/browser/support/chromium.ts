// Finds and starts a Chromium that is already on this computer. Playwright looks for none by itself.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type LaunchOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ARGS = [
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  ...['--no-first-run', '--disable-gpu'],
];
/** Without WebGL, xterm.js puts its text in the DOM, where a test can read it. */
const NO_WEBGL = '--disable-3d-apis';
const SOFTWARE_WEBGL = '--enable-unsafe-swiftshader';
/** Naming any features replaces Playwright's own list, so this repeats the ones that matter here. */
const FEATURES_OFF = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
  ...['HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['LensOverlay', 'AimEnabled', 'PreconnectToSearch', 'Translate'],
  // Chromium draws its address bar's pop-ups as web pages, at a second of processor time for each new profile.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  ...['InitialWebUI', 'WebUIReloadButton'],
];
/** Gives a frame on another site storage of its own. */
const PARTITIONING = 'ThirdPartyStoragePartitioning';

export const NO_CHROMIUM = 'No Chromium was found in $CHROME_PATH, on the PATH or as Google Chrome';

function whereToLook(): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = [process.env.CHROME_PATH ?? '', ...onPath].find(existsSync);
  return executablePath ? { executablePath } : { channel: 'chrome' };
}

export function launchChromium({ webgl = false, partitioned = false } = {}): Promise<Browser> {
  const off = partitioned ? FEATURES_OFF : [...FEATURES_OFF, PARTITIONING];
  const args = [...ARGS, webgl ? SOFTWARE_WEBGL : NO_WEBGL, `--disable-features=${off}`];
  return chromium.launch({ ...whereToLook(), args });
}

export async function hasChromium(): Promise<boolean> {
  if (whereToLook().executablePath) return true;
  try {
    await (await launchChromium()).close();
    return true;
  } catch {
    return false;
  }
}
