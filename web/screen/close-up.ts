// For a finger: the region that the game names, magnified beneath the whole display or in its place.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Zoom } from '../../emulator/host.ts';
import { h, set } from '../page/dom.ts';
import { watch } from '../page/parts.ts';
import { sharpCanvas } from './canvas.ts';
import { closeUp, type Placement } from './fit.ts';
import type { MachineView } from './machine-view.ts';

/** A display this wide, in CSS pixels, is not hidden behind a close-up unless the visitor asks. */
const LARGE_ENOUGH = 600;

export interface CloseUpView {
  readonly element: HTMLElement;
  /** Whether there is a region worth magnifying, shown or not. */
  isPossible(): boolean;
  isShown(): boolean;
  /** Whether it is shown in place of the whole display. */
  replacesDisplay(): boolean;
  toggle(): void;
  /** Where the whole magnified display would lie on the page. Undefined while it is not shown. */
  place(): DOMRect | undefined;
}

export function closeUpView(
  { machine, bitmap, case: { glass } }: MachineView,
  placement: ReadonlySignal<Placement | undefined>,
  region: () => Zoom | undefined,
): CloseUpView {
  /** Undefined until the visitor has said. */
  const wanted = signal<boolean>();
  const possible = computed(() => {
    const { scale = 1, room } = placement.value ?? {};
    const zoom = room && region();
    return zoom && closeUp(machine, scale, zoom, room);
  });
  const shown = computed(() => {
    const isNeeded = possible.value?.beneath || (placement.value?.scale ?? 1) * machine.width < LARGE_ENOUGH;
    return (wanted.value ?? isNeeded) ? possible.value : undefined;
  });
  const isShown = (): boolean => shown.value !== undefined;
  const replacesDisplay = (): boolean => shown.value?.beneath === false;

  const canvas = sharpCanvas(bitmap, () => shown.value?.scale);
  const element = h('div', { class: 'close-up', hidden: () => !isShown() }, canvas);
  set(glass, { '.magnified': replacesDisplay });
  watch(() => {
    if (!shown.value) return;
    const { scale, view } = shown.value;
    const length = (pixels: number): string => `${pixels * scale}px`;
    Object.assign(element.style, { width: length(view.width), height: length(view.height) });
    Object.assign(canvas.style, { left: length(-view.x), top: length(-view.y) });
  });

  return {
    element,
    isPossible: () => possible.value !== undefined,
    isShown,
    replacesDisplay,
    toggle: () => (wanted.value = !isShown()),
    place: () => (isShown() ? canvas.getBoundingClientRect() : undefined),
  };
}
