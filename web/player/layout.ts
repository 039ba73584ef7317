// Lays the player out. With a mouse and a large window the machine stands in its case, which screen/fit.ts frames.
// Otherwise the layout is compact: the display stands bare, and compact-layout.ts places everything around it.

import { computed, signal, untracked } from '@preact/signals-core';
import { isFullScreen, pixelRatio } from '../page/browser.ts';
import { set } from '../page/dom.ts';
import { attempt, noticeBoard } from '../page/notices.ts';
import { computedData, onEnd, watch } from '../page/parts.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { IN_FRAME } from '../page/routes.ts';
import { type Framing, frame } from '../screen/fit.ts';
import { loadCompactCode } from './compact-code.ts';
import { usesFinger } from './host.ts';
import type { Panel, Panels, Switch } from './panels.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';

/** This is also in player.css. */
const BAR_HEIGHT = 52;

/** How much of the window's width an editor has. */
export const takenWidth = signal(0);

export interface Layout {
  readonly switches: Record<'keys' | 'tape' | 'help' | 'closeUp' | 'screenOnly', Switch>;
  /** Loads what the layout needs for the window as it is now. */
  prepare(): Promise<unknown>;
  /** Places the parts of the page, once they are in the document. */
  apply(parts: Record<'root' | 'bar' | 'side' | 'deck', HTMLElement>): void;
}

function framingOf({ view }: PlayArea, keepsKeys: boolean): Framing | undefined {
  if (IN_FRAME || isFullScreen() || usesFinger()) return undefined;
  // This counts a scroll bar as room, since one may come or go with the framing. It crops only the case's rim.
  const room = { width: innerWidth - takenWidth.value, height: innerHeight - BAR_HEIGHT };
  return frame(view.machine, view.case.size, room, pixelRatio(), keepsKeys);
}

export function layoutOf(playback: Playback, area: PlayArea, panels: Panels): Layout {
  const { view } = area;
  const notices = noticeBoard();
  const isScreenOnly = (): boolean => preference('case') === 'off';
  const usualFraming = computedData(() => framingOf(area, false));
  const framing = computedData(() => (isScreenOnly() ? undefined : framingOf(area, panels.showsKeys)));
  const arrangeCompactly = signal<typeof import('./compact-layout.ts').arrangeCompactly>();
  const isCompact = (): boolean => !framing.value && !!arrangeCompactly.value;
  async function prepare(): Promise<void> {
    if (framing.value) return;
    const [layout] = await Promise.all([import('./compact-layout.ts'), loadCompactCode()]);
    arrangeCompactly.value = layout.arrangeCompactly;
  }
  const closeUp = signal<Switch>();

  // Where the machine fills the window, the deck and the help lie below it, and these switches lead down to them.
  const below: Partial<Record<Panel, Element | null>> = {};
  const panelSwitch = (panel: Panel): Switch => ({
    isOffered: () => !framing.value?.hasSide,
    isOn: () => isCompact() && panels.open === panel,
    toggle: () => (isCompact() ? panels.toggle(panel) : below[panel]?.scrollIntoView()),
  });
  // In a case, the Keys switch brings back a keyboard that has been cropped.
  const keysSwitch: Switch = {
    isOffered: () => isCompact() || !!usualFraming.value?.crop,
    isOn: () => (isCompact() ? panels.open === 'keys' : panels.showsKeys),
    toggle: () => (isCompact() ? panels.toggle('keys') : panels.chooseKeys(!panels.showsKeys)),
  };

  function apply({ root, bar, side, deck }: Parameters<Layout['apply']>[0]): void {
    below.tape = deck;
    below.help = side.lastElementChild;
    const pixels = (length: number | undefined) => (length === undefined ? undefined : `${length}px`);
    watch(() => attempt('The layout for this window did not load.', prepare));
    set(root, {
      '.compact': isCompact,
      '.with-side': () => framing.value?.hasSide,
      '.cropped': () => !!framing.value?.crop,
      '--crop-top': () => pixels(framing.value?.crop?.top),
      '--crop-height': () => pixels(framing.value?.crop?.height),
    });
    set(view.element, { '.cased': () => !isCompact(), '.bare': isCompact });

    // Notices get room of their own, so that they cover nothing.
    const aboveNotices = computed(() => (framing.value?.hasSide ? deck : bar));
    watch(() => aboveNotices.value.after(notices));
    onEnd(() => document.body.append(notices));
    watch(() => {
      if (framing.value) area.scale.value = framing.value.scale;
    });
    watch(() => {
      const start = arrangeCompactly.value;
      closeUp.value = untracked(() => start?.(playback, area, panels, { root, side, isCompact }));
    });
    panels.closeDeckOnTakingOver();
  }

  return {
    prepare,
    apply,
    switches: {
      keys: keysSwitch,
      tape: panelSwitch('tape'),
      help: panelSwitch('help'),
      closeUp: {
        isOffered: () => !!closeUp.value?.isOffered(),
        isOn: () => !!closeUp.value?.isOn(),
        toggle: () => closeUp.value?.toggle(),
      },
      screenOnly: {
        isOffered: () => !!usualFraming.value,
        isOn: isScreenOnly,
        toggle: () => setPreference('case', isScreenOnly() ? 'on' : 'off'),
      },
    },
  };
}
