// The state of the browser's window, in a form that parts of the page can follow.

import { signal } from '@preact/signals-core';
import { Changes } from './parts.ts';

/** Reported when the window is resized or zoomed, goes to another screen, or enters or leaves full screen. */
export const windowChanges = new Changes();
export const tabHidden = signal(document.hidden);
export const openDialogs = signal(0);
/** A browser tells of a gamepad once, at its first press, which may come before any game is open. */
export const gamepadSeen = signal(false);

function awaitNewPixelRatio(): void {
  const changed = (): void => {
    windowChanges.report();
    awaitNewPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

awaitNewPixelRatio();
addEventListener('resize', () => windowChanges.report());
for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, () => windowChanges.report());
addEventListener('gamepadconnected', () => (gamepadSeen.value = true));
document.addEventListener('fullscreenchange', () => windowChanges.report());
document.addEventListener('visibilitychange', () => (tabHidden.value = document.hidden));

export function pixelRatio(): number {
  windowChanges.track();
  return devicePixelRatio;
}

export function isFullScreen(): boolean {
  windowChanges.track();
  return Boolean(document.fullscreenElement);
}

/** Anything lower that covers the window is a toolbar. */
const LOWEST_KEYBOARD = 100;

/** The part of the window that is in view while a phone's own keyboard is up, and otherwise undefined. */
export function aboveKeyboard(): { readonly top: number; readonly height: number } | undefined {
  windowChanges.track();
  if (!visualViewport) return undefined;
  // Pinching also makes the visual viewport smaller, and its scale undoes that.
  const { offsetTop: top, height, scale } = visualViewport;
  return document.documentElement.clientHeight - height * scale > LOWEST_KEYBOARD ? { top, height } : undefined;
}

/** Asks a media query. The answer is followed only as far as it changes with the window. */
export function matches(query: string): boolean {
  windowChanges.track();
  return matchMedia(query).matches;
}
