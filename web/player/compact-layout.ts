// The compact layout: the display stands bare, and everything else goes where screen/arrange.ts says.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Box } from '../../emulator/host.ts';
import { aboveKeyboard, matches, pixelRatio, windowChanges } from '../page/browser.ts';
import { set } from '../page/dom.ts';
import { noticeBoard } from '../page/notices.ts';
import { computedData, watch } from '../page/parts.ts';
import { sizeChanges } from '../page/size-changes.ts';
import { evenStretch } from '../screen/action-rows.ts';
import { arrange, type Needs } from '../screen/arrange.ts';
import { usesFinger } from './host.ts';
import type { Panels, Switch } from './panels.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';

/** compact.css places an element by these. Elsewhere they mean nothing. */
function place(element: HTMLElement, box: () => Box | undefined): void {
  const along = (side: keyof Box) => (): string => `${box()?.[side] ?? 0}px`;
  set(element, {
    '.placed': true,
    '--x': along('x'),
    '--y': along('y'),
    '--w': along('width'),
    '--h': along('height'),
  });
}

function needsOf(playback: Playback, area: PlayArea, panels: Panels): ReadonlySignal<Needs> {
  const { width, height, pointer, characterScreen } = area.view.machine;
  // Once there have been actions or a close-up their room is kept, so that the display does not jump.
  let hasActions = pointer !== 'none';
  let expectsCloseUps = !characterScreen;
  return area.steady((): Needs => {
    const { open } = panels;
    const forMouse: Needs = {
      display: { width, height },
      panel: open && (open === 'keys' ? 'keys' : 'sheet'),
      pixelRatio: matches('(pointer: coarse)') ? undefined : pixelRatio(),
    };
    if (!usesFinger() || !playback.deck.live) return forMouse;
    const labels = playback.ask((deck) => deck.actions().map(({ label }) => label)) ?? [];
    const typingLabel = area.typingLabel();
    if (typingLabel) labels.unshift(typingLabel);
    const region = area.terminal.isShown() ? undefined : playback.ask((deck) => deck.zoom());
    hasActions ||= labels.length > 0;
    expectsCloseUps ||= region !== undefined;
    return { ...forMouse, actions: hasActions ? labels : undefined, region, expectsCloseUps };
  });
}

/** It rests while the layout is not compact. The result is the switch for the close-up. */
export function arrangeCompactly(
  playback: Playback,
  area: PlayArea,
  panels: Panels,
  { root, side, isCompact }: { root: HTMLElement; side: HTMLElement; isCompact(): boolean },
): Switch {
  const { view, arrangement } = area;
  const notices = noticeBoard();
  const needs = needsOf(playback, area, panels);
  const room = signal<Box>();
  /** Undefined until the visitor has said. */
  const wantsCloseUp = signal<boolean>();
  const arranged = (more: Partial<Needs>) => room.value && arrange({ ...needs.value, ...more }, room.value);
  const canMagnify = computed(() => !!arranged({ mayReplace: true })?.closeUp);
  const isMagnified = (): boolean => !!arrangement.value?.closeUp;

  set(root, {
    '.above-keyboard': () => !!aboveKeyboard(),
    '--visible-top': () => `${aboveKeyboard()?.top ?? 0}px`,
    '--visible-height': () => `${aboveKeyboard()?.height ?? 0}px`,
    'data-panel': () => (needs.value.panel === 'sheet' ? panels.open : needs.value.panel),
  });

  const [noticeChanges, stageChanges] = [sizeChanges(notices), sizeChanges(area.element)];
  const top = area.steady(() => {
    noticeChanges.track();
    return notices.offsetHeight;
  });
  watch(() => {
    stageChanges.track();
    windowChanges.track();
    const { width, height } = area.element.getBoundingClientRect();
    room.value = isCompact() ? { x: 0, y: top.value, width, height: height - top.value } : undefined;
  });

  const current = computedData(() =>
    // While the phone's keyboard is up, the field that is being typed in matters more than the rest of the display.
    arranged(
      wantsCloseUp.value === false ? { region: undefined } : { mayReplace: wantsCloseUp.value ?? !!aboveKeyboard() },
    ),
  );
  watch(() => {
    arrangement.value = current.value;
    if (current.value) area.scale.value = current.value.scale;
  });
  place(view.screen, () => current.value?.display);
  place(area.closeUp.element, () => current.value?.closeUp?.box);
  place(area.advice, () => current.value?.spare);
  place(area.actions, () => current.value?.actions);
  const stretch = () => evenStretch(needs.value.actions ?? [], current.value?.actions.width ?? 0);
  set(area.actions, { '--stretch': stretch });
  for (const panel of [view.case.base, side]) place(panel, () => current.value?.panel);
  return { isOffered: () => canMagnify.value, isOn: isMagnified, toggle: () => (wantsCloseUp.value = !isMagnified()) };
}
