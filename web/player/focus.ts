// After the mouse or a finger has worked a control of the page, typing should reach the machine again.
// A visitor who came to the control by keyboard keeps their place.

import { openDialogs } from '../page/browser.ts';
import { watch } from '../page/parts.ts';
import { IN_FRAME } from '../page/routes.ts';
import type { Playback } from './playback.ts';

/** A button that changes the tape often goes away with it. The focus then moves to the screen, and is not lost. */
export function keepFocusOnPage(playback: Playback, focusScreen: () => void): void {
  watch(() => {
    if (playback.busy || openDialogs.value > 0 || (IN_FRAME && !document.hasFocus())) return;
    const active = document.activeElement;
    // A dialog that hands the focus back to the screen would leave the keyboard's ring around it.
    if (!active?.checkVisibility() || active.matches('body, :disabled, .screen *')) focusScreen();
  });
}

export function returnFocusAfterClicks(page: HTMLElement, focusScreen: () => void): void {
  let byPointer = false;
  for (const type of ['pointerdown', 'keydown']) {
    page.addEventListener(type, () => (byPointer = type === 'pointerdown'), { capture: true });
  }
  const afterUsing = (control: string) => (event: Event) => {
    const used = (event.target as Element).closest(control);
    // Each of the ribbon's buttons goes away once it is used.
    if (used && (byPointer || used.closest('.ribbon'))) focusScreen();
  };
  page.addEventListener('click', afterUsing('button'));
  page.addEventListener('change', afterUsing('select'));
  // A list that is opened and closed again sends no event and keeps the focus. input/keyboard.ts looks for this class.
  for (const list of page.querySelectorAll('select')) {
    list.addEventListener('pointerdown', () => list.classList.add('clicked'));
    list.addEventListener('blur', () => list.classList.remove('clicked'));
  }
}
