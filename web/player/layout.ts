// Chooses between the roomy layout, with the machine in its case, and the compact one, in which the display stands
// bare and tabs show one panel at a time.

import { computed, type Signal } from '@preact/signals-core';
import { isFullScreen, matches, pixelRatio, sizeChanges } from '../page/browser.ts';
import { button, h } from '../page/dom.ts';
import { watch } from '../page/parts.ts';
import { EMBEDDED } from '../page/routes.ts';
import { casedScale, fillScale, type Placement, wholeScale } from '../screen/fit.ts';
import type { MachineView } from '../screen/machine-view.ts';
import { ACTION_BAR_HEIGHT } from './actions.ts';
import { usesFinger } from './host.ts';
import type { PlayArea } from './play-area.ts';

const PANELS = { keys: 'Keys', tape: 'Tape', help: 'How to play' } as const;
export type Panel = keyof typeof PANELS | 'none';

/** These three are also in the style sheets. */
const BAR_HEIGHT = 52;
const SIDE_WIDTH = 368;
const SIDE_BESIDE_FROM = 1100;

const CASE_MARGIN = 16;
const LOWEST_ROOMY = 500;
/** Windows with room for the keys under a display that fills the width, and under a close-up too. */
const TALL = 640;
const VERY_TALL = 780;

/** The keys, unless the visitor has a keyboard or a pointer needs all the height there is. */
function usualPanel({ machine: { pointer, characterScreen } }: MachineView): Panel {
  const hasRoom = matches('(orientation: portrait)') && innerHeight >= (characterScreen ? TALL : VERY_TALL);
  return matches('(pointer: coarse)') && (pointer === 'none' || hasRoom) ? 'keys' : 'none';
}

/** The scale at which the machine would stand in its case. Undefined if there is no room for that. */
function scaleInCase(view: MachineView): number | undefined {
  if (EMBEDDED || isFullScreen() || innerHeight < LOWEST_ROOMY) return undefined;
  const width = document.documentElement.clientWidth - (innerWidth >= SIDE_BESIDE_FROM ? SIDE_WIDTH : 0);
  const height = innerHeight - BAR_HEIGHT - CASE_MARGIN - (usesFinger() ? ACTION_BAR_HEIGHT : 0);
  return casedScale(view.machine, view.case.size, { width, height }, pixelRatio());
}

/** A bare display takes the room that the style sheets leave for it. */
function placeBare(view: MachineView): Placement {
  const { width, height } = view.case.head.getBoundingClientRect();
  const room = { width, height };
  const whole = matches('(pointer: coarse)') ? 0 : wholeScale(view.machine, room, pixelRatio());
  return { room, scale: whole || fillScale(view.machine, room) };
}

/** Adds the tabs to `root`, which must be in the document. `chosen` is undefined until the visitor picks a panel. */
export function layOut(root: HTMLElement, { view, placement }: PlayArea, chosen: Signal<Panel | undefined>): void {
  const panel = computed(() => chosen.value ?? usualPanel(view));
  const tabs = (Object.entries(PANELS) as [Panel, string][]).map(([own, label]) => {
    const isOpen = (): boolean => panel.value === own;
    return button(label, () => (chosen.value = isOpen() ? 'none' : own), { class: 'tab', 'aria-pressed': isOpen });
  });
  root.append(h('nav', { class: 'tabs', 'aria-label': 'Panels' }, ...tabs));

  const cased = computed(() => scaleInCase(view));
  // A ribbon or the game's actions change the room for a bare display, with no change in the window.
  const roomChanges = sizeChanges(view.case.head);
  // One watch does it all, because the classes must be set before the room is measured.
  watch(() => {
    const scale = cased.value;
    const isBare = scale === undefined;
    root.classList.toggle('compact', isBare);
    root.dataset.panel = panel.value;
    view.element.classList.toggle('cased', !isBare);
    view.element.classList.toggle('bare', isBare);
    view.element.classList.toggle('fingered', usesFinger());
    if (isBare) roomChanges.track();
    placement.value = isBare ? placeBare(view) : { scale };
  });
}
