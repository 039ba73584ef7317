// The state of the browser's window, in a form that parts of the page can follow.

import { signal } from '@preact/signals-core';
import { Changes, onEnd } from './parts.ts';

/** Reported when the window is resized or zoomed, goes to another screen, or enters or leaves full screen. */
export const windowChanges = new Changes();
export const tabHidden = signal(document.hidden);
export const openDialogs = signal(0);

function awaitNewPixelRatio(): void {
  const changed = (): void => {
    windowChanges.report();
    awaitNewPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

awaitNewPixelRatio();
addEventListener('resize', () => windowChanges.report());
visualViewport?.addEventListener('resize', () => windowChanges.report());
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

/** How much of the window is left while a phone's own keyboard is up, and otherwise undefined. */
export function heightAboveKeyboard(): number | undefined {
  windowChanges.track();
  // Pinching also makes the visual viewport smaller, and its scale undoes that.
  const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
  return document.documentElement.clientHeight - height > LOWEST_KEYBOARD ? height : undefined;
}

/** Asks a media query. The answer is followed only as far as it changes with the window. */
export function matches(query: string): boolean {
  windowChanges.track();
  return matchMedia(query).matches;
}

export function sizeChanges(element: Element): Changes {
  const changes = new Changes();
  const observer = new ResizeObserver(() => changes.report());
  observer.observe(element);
  onEnd(() => observer.disconnect());
  return changes;
}
