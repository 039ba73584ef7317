// Lays the player out. With a mouse and a large window the machine stands in its case, which screen/fit.ts frames.
// Otherwise the layout is compact: the display stands bare, and screen/arrange.ts places everything around it.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Box } from '../../emulator/host.ts';
import { aboveKeyboard, isFullScreen, matches, pixelRatio, sizeChanges, windowChanges } from '../page/browser.ts';
import { set } from '../page/dom.ts';
import { noticeBoard } from '../page/notices.ts';
import { computedData, onEnd, watch } from '../page/parts.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { EMBEDDED } from '../page/routes.ts';
import { evenStretch } from '../screen/action-rows.ts';
import { arrange, type Needs } from '../screen/arrange.ts';
import { type Framing, frame } from '../screen/fit.ts';
import { usesFinger } from './host.ts';
import type { Panel, Panels } from './panels.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';

/** This is also in player.css. */
const BAR_HEIGHT = 52;

/** Something about the layout that the visitor can switch on and off. */
export interface Switch {
  isOffered(): boolean;
  isOn(): boolean;
  toggle(): void;
}

export interface Layout {
  readonly switches: Record<'keys' | 'tape' | 'help' | 'closeUp' | 'screenOnly', Switch>;
  /** Places the parts of the page, once they are in the document. */
  apply(parts: Record<'root' | 'bar' | 'side' | 'deck', HTMLElement>): void;
}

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

function framingOf({ view }: PlayArea, keepsKeys: boolean): Framing | undefined {
  if (EMBEDDED || isFullScreen() || usesFinger()) return undefined;
  // This counts a scroll bar as room, since one may come or go with the framing. It crops only the case's rim.
  const room = { width: innerWidth, height: innerHeight - BAR_HEIGHT };
  return frame(view.machine, view.case.size, room, pixelRatio(), keepsKeys);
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

export function layoutOf(playback: Playback, area: PlayArea, panels: Panels): Layout {
  const { view, arrangement } = area;
  const notices = noticeBoard();
  const isScreenOnly = (): boolean => preference('case') === 'off';
  const usualFraming = computedData(() => framingOf(area, false));
  const framing = computedData(() => (isScreenOnly() ? undefined : framingOf(area, panels.showsKeys)));
  const isCompact = (): boolean => !framing.value;

  const needs = needsOf(playback, area, panels);
  const room = signal<Box>();
  /** Undefined until the visitor has said. */
  const wantsCloseUp = signal<boolean>();
  const arranged = (more: Partial<Needs>) => room.value && arrange({ ...needs.value, ...more }, room.value);
  const canMagnify = computed(() => !!arranged({ mayReplace: true })?.closeUp);
  const isMagnified = (): boolean => !!arrangement.value?.closeUp;

  const panelSwitch = (panel: Panel): Switch => ({
    isOffered: isCompact,
    isOn: () => panels.open === panel,
    toggle: () => panels.toggle(panel),
  });
  // In a case, the Keys switch brings back a keyboard that has been cropped.
  const keysSwitch: Switch = {
    isOffered: () => isCompact() || !!usualFraming.value?.crop,
    isOn: () => (isCompact() ? panels.open === 'keys' : panels.showsKeys),
    toggle: () => (isCompact() ? panels.toggle('keys') : panels.chooseKeys(!panels.showsKeys)),
  };

  function apply({ root, bar, side, deck }: Parameters<Layout['apply']>[0]): void {
    const pixels = (length: number | undefined) => (length === undefined ? undefined : `${length}px`);
    set(root, {
      '.compact': isCompact,
      '.with-side': () => framing.value?.hasSide,
      '.cropped': () => !!framing.value?.crop,
      '.above-keyboard': () => !!aboveKeyboard(),
      '--visible-top': () => pixels(aboveKeyboard()?.top),
      '--visible-height': () => pixels(aboveKeyboard()?.height),
      '--crop-top': () => pixels(framing.value?.crop?.top),
      '--crop-height': () => pixels(framing.value?.crop?.height),
      'data-panel': () => (needs.value.panel === 'sheet' ? panels.open : needs.value.panel),
    });
    set(view.element, { '.cased': () => !isCompact(), '.bare': isCompact });

    // Notices get room of their own, so that they cover nothing.
    const aboveNotices = computed(() => (framing.value?.hasSide ? deck : bar));
    watch(() => aboveNotices.value.after(notices));
    onEnd(() => document.body.append(notices));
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
      area.scale.value = (framing.value ?? current.value)?.scale;
    });
    place(view.screen, () => current.value?.display);
    place(area.closeUp.element, () => current.value?.closeUp?.box);
    place(area.advice, () => current.value?.spare);
    place(area.actions, () => current.value?.actions);
    const stretch = (): number => evenStretch(needs.value.actions ?? [], current.value?.actions.width ?? 0);
    set(area.actions, { '--stretch': stretch });
    for (const panel of [view.case.base, side]) place(panel, () => current.value?.panel);
    panels.closeDeckOnTakingOver();
  }

  return {
    apply,
    switches: {
      keys: keysSwitch,
      tape: panelSwitch('tape'),
      help: panelSwitch('help'),
      closeUp: {
        isOffered: () => canMagnify.value,
        isOn: isMagnified,
        toggle: () => (wantsCloseUp.value = !isMagnified()),
      },
      screenOnly: {
        isOffered: () => !!usualFraming.value,
        isOn: isScreenOnly,
        toggle: () => setPreference('case', isScreenOnly() ? 'on' : 'off'),
      },
    },
  };
}
