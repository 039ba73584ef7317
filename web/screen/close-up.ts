// For a finger: the region that the game names, magnified next to the whole display or in its place.

import { h, set } from '../page/dom.ts';
import { watch } from '../page/parts.ts';
import type { CloseUp } from './arrange.ts';
import { sharpCanvas } from './canvas.ts';
import type { MachineView } from './machine-view.ts';

export interface CloseUpView {
  readonly element: HTMLElement;
  /** Where the whole magnified display would lie on the page. Undefined while it is not shown. */
  place(): DOMRect | undefined;
}

export function closeUpView({ bitmap, case: { glass } }: MachineView, shown: () => CloseUp | undefined): CloseUpView {
  const canvas = sharpCanvas(bitmap, () => shown()?.scale);
  const element = h('div', { class: 'close-up', hidden: () => !shown() }, canvas);
  set(glass, { '.magnified': () => shown()?.replacesDisplay });
  watch(() => {
    const { scale = 1, view } = shown() ?? {};
    if (view) Object.assign(canvas.style, { left: `${-view.x * scale}px`, top: `${-view.y * scale}px` });
  });
  return { element, place: () => shown() && canvas.getBoundingClientRect() };
}
