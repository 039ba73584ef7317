// Mouse, pen and finger, as the machine's one pointer.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Button, clamp, type Point } from '../../emulator/host.ts';
import type { Arrangement } from '../screen/arrange.ts';
import type { Controls } from './controls.ts';
import type { ScrollGestures } from './scrolling.ts';

const BUTTON_BITS: readonly (readonly [Button, number])[] = [
  ['left', 1],
  ['right', 2],
];
const FARTHEST = 2000;

/** A finger that lands this near the display, in CSS pixels, meant its edge. */
const NEAR_MISS = 12;

interface Aims {
  readonly whole: DOMRect;
  readonly magnified: DOMRect | undefined;
  readonly arrangement: Arrangement | undefined;
  readonly closeUp: HTMLElement;
}

/** The place of the display that a pointer is aiming at: the whole one or its close-up. */
export function displayUnder(
  { whole, magnified, arrangement, closeUp }: Aims,
  { clientX, clientY }: MouseEvent,
): DOMRect | undefined {
  if (!arrangement) return whole;
  const distance = ({ left, right, top, bottom }: DOMRect): number =>
    Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
  const toWhole = arrangement.closeUp?.replacesDisplay ? Infinity : distance(whole);
  const toCloseUp = magnified ? distance(closeUp.getBoundingClientRect()) : Infinity;
  if (Math.min(toWhole, toCloseUp) > NEAR_MISS) return undefined;
  return toWhole <= toCloseUp ? whole : magnified;
}

export interface PointerSetup {
  readonly controls: Controls;
  /** A mouse is followed while no button is down, and has a right button. A pen is not, and has none. */
  readonly mouse: boolean;
  readonly display: { readonly width: number; readonly height: number; readonly characterScreen: boolean };
  /** Where the whole display lies on the page, as seen from that event. Undefined if it is beside the display. */
  displayUnder(event: MouseEvent): DOMRect | undefined;
  /** Whether a position beyond the display is moved onto its edge. */
  confined(): boolean;
  /** Whether a drag may pass between the whole display and its close-up. Otherwise it keeps to where it began. */
  crossesViews(): boolean;
}

/** The result says whether a gesture is under way. */
export function listenToPointer(surface: HTMLElement, setup: PointerSetup): ReadonlySignal<boolean> {
  const { display } = setup;
  let controls: Pick<Controls, 'move' | 'button' | 'suspend'> = setup.controls;
  let scrolling: ScrollGestures | undefined;
  // The Sinclairs have nothing to scroll, so their first download does without.
  if (!display.characterScreen)
    void import('./scrolling.ts').then(
      ({ ScrollGestures }) => (controls = scrolling = new ScrollGestures(setup.controls)),
    );
  const current = signal<{ readonly id: number; place: DOMRect; buttons: number }>();

  function pointOf({ clientX, clientY }: MouseEvent, place: DOMRect): Point {
    const margin = setup.confined() ? 0 : FARTHEST;
    const along = (part: number, size: number): number => clamp(Math.floor(part * size), -margin, size - 1 + margin);
    return {
      x: along((clientX - place.left) / place.width, display.width),
      y: along((clientY - place.top) / place.height, display.height),
    };
  }

  function follow(event: PointerEvent): void {
    const gesture = current.value;
    if (!gesture) {
      const place = setup.mouse && event.pointerType !== 'touch' && setup.displayUnder(event);
      if (place) controls.move(pointOf(event, place));
      return;
    }
    if (event.pointerId !== gesture.id) return;
    if (setup.crossesViews()) gesture.place = setup.displayUnder(event) ?? gesture.place;
    // A quick stroke turns its corners between two frames; only the coalesced events have them.
    const passed = event.type === 'pointermove' ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const step of [...passed, event]) controls.move(pointOf(step, gesture.place));
    // A second button going down or up arrives as a move, so compare the whole set.
    const buttons = event.buttons & (setup.mouse ? 3 : 1);
    for (const [button, bit] of BUTTON_BITS) {
      if ((buttons ^ gesture.buttons) & bit) controls.button(button, (buttons & bit) !== 0);
    }
    gesture.buttons = buttons;
    if (event.buttons === 0) current.value = undefined;
  }

  function turnWheel(event: WheelEvent): void {
    // With Ctrl the wheel zooms the page.
    const place = !event.ctrlKey && setup.displayUnder(event);
    if (place && scrolling?.wheel(pointOf(event, place), event)) event.preventDefault();
  }

  function cancel(event: PointerEvent): void {
    if (event.pointerId !== current.value?.id) return;
    current.value = undefined;
    controls.suspend();
  }

  surface.addEventListener('pointerdown', (event) => {
    const place = setup.displayUnder(event);
    if (current.value || !place) return;
    event.preventDefault();
    if (scrolling) scrolling.isFinger = event.pointerType === 'touch';
    surface.setPointerCapture(event.pointerId);
    current.value = { id: event.pointerId, place, buttons: 0 };
    follow(event);
  });
  surface.addEventListener('pointermove', follow);
  surface.addEventListener('pointerup', follow);
  surface.addEventListener('pointercancel', cancel);
  surface.addEventListener('lostpointercapture', cancel);
  // Otherwise a quick stroke ends in a fling that moves nothing, and the browser spends the next tap on stopping it.
  surface.addEventListener('touchmove', (event) => current.value && event.preventDefault(), { passive: false });
  surface.addEventListener('wheel', turnWheel, { passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  return computed(() => current.value !== undefined);
}
