// The machine as the player meets it: showing the deck, and taking keys and the pointer.

import { computed, type Signal, signal } from '@preact/signals-core';
import type { Zoom } from '../../emulator/host.ts';
import type { CaseMaker, SendKey } from '../cases/case.ts';
import type { Controls } from '../input/controls.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import { h, set } from '../page/dom.ts';
import { computedData } from '../page/parts.ts';
import { type CloseUpView, closeUpView } from '../screen/close-up.ts';
import type { Placement } from '../screen/fit.ts';
import { type MachineView, machineView } from '../screen/machine-view.ts';
import { type TerminalSwitch, terminalSwitch } from '../screen/terminal-switch.ts';
import { textLayer } from '../screen/text-layer.ts';
import { actionBar } from './actions.ts';
import { faultCard } from './fault.ts';
import { usesFinger } from './host.ts';
import type { Playback } from './playback.ts';
import { steadyUnderFingers } from './steady.ts';

export interface PlayArea {
  readonly element: HTMLElement;
  readonly view: MachineView;
  readonly closeUp: CloseUpView;
  readonly terminal: TerminalSwitch;
  /** The layout sets this, once the page is in the document. */
  readonly placement: Signal<Placement | undefined>;
  /** Where the display lies on the page, and where all of it would lie at the close-up's scale. */
  places(): { whole: DOMRect; magnified: DOMRect | undefined };
  focus(): void;
}

/** A finger that lands this near the display, in CSS pixels, meant its edge. */
const NEAR_MISS = 12;

/** The place of the display that a pointer is aiming at: the whole one or its close-up. */
function displayUnder(area: PlayArea, { target, clientX, clientY }: PointerEvent): DOMRect | undefined {
  const { view, closeUp } = area;
  if (view.machine.pointer === 'none') return undefined;
  const { whole, magnified } = area.places();
  if (!area.placement.value?.room) return whole;
  const isNear = ({ left, right, top, bottom }: DOMRect): boolean =>
    Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= NEAR_MISS;
  const isWholeShown = !closeUp.replacesDisplay();
  if (isWholeShown && view.screen.contains(target as Node)) return whole;
  if (magnified && isNear(closeUp.element.getBoundingClientRect())) return magnified;
  return isWholeShown && isNear(whole) ? whole : undefined;
}

/** `leave` moves the focus on from the screen. */
export function playArea(playback: Playback, maker: CaseMaker, controls: Controls, leave: () => void): PlayArea {
  const { rom } = playback.session;
  const placement = signal<Placement>();
  const key: SendKey = (name, down) => {
    view.case.keyboard.mirror(name, down);
    controls.key(name, down);
  };
  const view = machineView(rom.machine, maker, {
    key,
    scale: () => placement.value?.scale,
    picture: () => playback.ask((deck) => deck.picture()),
  });
  const { machine, screen } = view;
  const { glass, head } = view.case;

  const field = listenToKeyboard({
    label: `${rom.title} screen`,
    needs: view.case,
    controls: { key, paste: controls.paste },
    leave,
    isEditing: () => playback.ask((deck) => deck.isEditing()) ?? false,
  });
  const inGesture = listenToPointer(glass, {
    controls,
    mouse: machine.pointer === 'mouse',
    display: machine,
    displayUnder: (event) => displayUnder(area, event),
    confined: () => placement.value?.room !== undefined,
  });
  const terminal = terminalSwitch(view, () => playback.ask((deck) => deck.cells()));
  const text = textLayer(
    machine,
    () => playback.ask((deck) => ({ items: deck.text(), sentences: deck.describe() })),
    () => !playback.busy && playback.speed <= 1,
  );

  // The close-up keeps its region while a finger is down, so that nothing moves under the finger.
  let region: Zoom | undefined;
  const steadyRegion = computedData(() => {
    if (!inGesture.value) region = playback.ask((deck) => deck.zoom());
    return region;
  });
  const wantsCloseUp = computed(() => usesFinger() && !terminal.isShown());
  const closeUp = closeUpView(view, placement, () => (wantsCloseUp.value ? steadyRegion.value : undefined));

  function drawsOwnPointer(): boolean {
    const { live, failure, header } = playback.deck;
    return !!view.case.drawsPointer && live && !failure && !terminal.isShown() && header.options.pointer !== 'finger';
  }

  set(screen, { '.own-pointer': drawsOwnPointer }).append(field, text.items);
  glass.append(closeUp.element);
  if (!machine.characterScreen)
    glass.append(h('p', { class: 'advice' }, 'Turn the phone sideways for a larger screen.'));
  head.after(actionBar(playback, controls, steadyUnderFingers(view.element)));

  view.element.addEventListener('pointerdown', () => area.focus());
  // Otherwise a press on the case would take the focus away again.
  view.element.addEventListener('mousedown', (event) => event.preventDefault());
  // The focus ring shows only when the visitor comes back to the screen by keyboard.
  field.addEventListener('blur', () => screen.classList.add('ringed'));

  const area: PlayArea = {
    element: h('main', { class: 'stage' }, view.element, text.description, text.announcer, faultCard(playback)),
    view,
    closeUp,
    terminal,
    placement,
    places: () => ({ whole: terminal.place() ?? screen.getBoundingClientRect(), magnified: closeUp.place() }),
    focus() {
      field.focus({ preventScroll: true });
      screen.classList.remove('ringed');
    },
  };
  return area;
}
