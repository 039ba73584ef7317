// The machine as the player meets it: showing the deck, and taking keys and the pointer.

import { computed, type Signal, signal, untracked } from '@preact/signals-core';
import type { CaseMaker, SendKey } from '../cases/case.ts';
import type { Controls } from '../input/controls.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { gamepadSeen } from '../page/browser.ts';
import { h, set } from '../page/dom.ts';
import { lifetime, onEnd, watch, within } from '../page/parts.ts';
import type { Arrangement } from '../screen/arrange.ts';
import { type CloseUpView, closeUpView } from '../screen/close-up.ts';
import { type MachineView, machineView } from '../screen/machine-view.ts';
import { type TerminalSwitch, terminalSwitch } from '../screen/terminal-switch.ts';
import { textLayer } from '../screen/text-layer.ts';
import { compactCode } from './compact-code.ts';
import { faultCard } from './fault.ts';
import { usesFinger } from './host.ts';
import type { Playback } from './playback.ts';
import { type Steady, steadyUnderFingers } from './steady.ts';

export interface PlayArea {
  readonly element: HTMLElement;
  readonly view: MachineView;
  readonly closeUp: CloseUpView;
  readonly terminal: TerminalSwitch;
  readonly actions: HTMLElement;
  /** The label of the box that stands among the actions while a finger has a text field to fill. */
  typingLabel(): string | undefined;
  readonly advice: HTMLElement;
  readonly steady: Steady;
  /** The layout sets these two, once the page is in the document. There is no arrangement in a case. */
  readonly scale: Signal<number | undefined>;
  readonly arrangement: Signal<Arrangement | undefined>;
  /** Where the display lies on the page, and where all of it would lie at the close-up's scale. */
  places(): { whole: DOMRect; magnified: DOMRect | undefined };
  focus(): void;
}

/** What is loaded for one machine. One with no pointer does without that. */
export interface MachineCode {
  readonly maker: CaseMaker;
  readonly pointer: typeof import('../input/pointer.ts') | undefined;
}

const TYPING_LABEL = 'Type or paste';

/** `leave` moves the focus on from the screen. */
export function playArea(
  playback: Playback,
  { maker, pointer }: MachineCode,
  controls: Controls,
  leave: () => void,
): PlayArea {
  const { rom } = playback.session;
  const scale = signal<number>();
  const arrangement = signal<Arrangement>();
  const key: SendKey = (name, down) => {
    view.case.keyboard.mirror(name, down);
    controls.key(rom.language?.keyOnCase?.(name) ?? name, down);
  };
  const view = machineView(rom.machine, maker, {
    key,
    scale: () => scale.value,
    picture: () => playback.ask((deck) => deck.picture()),
  });
  const { machine, screen } = view;
  const { glass, head } = view.case;

  const isEditing = (): boolean => playback.ask((deck) => deck.isEditing()) ?? false;
  const isTyping = (): boolean => usesFinger() && playback.deck.live && isEditing();
  const field = listenToKeyboard({
    label: `${rom.title} screen`,
    needs: view.case,
    controls: { key, paste: controls.paste },
    leave,
    isEditing,
  });
  pointer?.listenToPointer(glass, {
    controls,
    mouse: machine.pointer === 'mouse',
    display: machine,
    displayUnder: (event) =>
      pointer.displayUnder({ ...area.places(), arrangement: arrangement.value, closeUp: closeUp.element }, event),
    confined: () => arrangement.value !== undefined,
    // A magnifying glass shows too little to hold both ends of a drag.
    crossesViews: () => !!arrangement.value?.closeUp?.isGlass,
  });
  const terminal = terminalSwitch(view, () => playback.ask((deck) => deck.cells()));
  const text = textLayer(
    machine,
    () => playback.ask((deck) => ({ items: deck.text(), sentences: deck.describe() })),
    () => !playback.busy && playback.speed <= 1,
  );

  const closeUp = closeUpView(view, () => arrangement.value?.closeUp);
  const steady = steadyUnderFingers(view.element);
  const actions = h('div', {
    class: 'actions',
    role: 'group',
    'aria-label': 'Actions',
    hidden: () => !arrangement.value?.actions.height,
  });
  watch(() => {
    const code = compactCode.value;
    untracked(() => code?.fillActionBar(actions, playback, controls, steady));
  });
  const advice = h('p', { class: 'advice' }, 'Turn the phone sideways for a larger screen.');

  function drawsOwnPointer(): boolean {
    const { live, failure, header } = playback.deck;
    return !!view.case.drawsPointer && live && !failure && !terminal.isShown() && header.options.pointer !== 'finger';
  }

  set(screen, { '.own-pointer': drawsOwnPointer }).append(field, text.items);
  glass.append(closeUp.element, advice);
  head.after(actions);
  // Only a finger needs the box, so nobody else downloads it.
  const hasFinger = computed(usesFinger);
  watch(async () => {
    if (!hasFinger.value) return;
    const end = lifetime();
    const { typingBox } = await import('../input/typing-box.ts');
    const setup = { label: TYPING_LABEL, needs: view.case, controls, display: view.element, isShown: isTyping };
    const box = within(end, () => typingBox({ ...setup, ask: (question) => playback.ask(question) }));
    actions.prepend(box);
    onEnd(() => box.remove(), end);
  });
  watch(async () => {
    if (!gamepadSeen.value) return;
    const end = lifetime();
    (await import('../input/gamepad.ts')).listenToGamepads(key, end);
  });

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
    actions,
    typingLabel: () => (isTyping() ? TYPING_LABEL : undefined),
    advice,
    steady,
    scale,
    arrangement,
    places: () => ({ whole: terminal.place() ?? screen.getBoundingClientRect(), magnified: closeUp.place() }),
    focus() {
      field.focus({ preventScroll: true });
      screen.classList.remove('ringed');
    },
  };
  return area;
}
