// The machine as the player meets it: fitted to the window, showing the deck, and taking keys and the pointer.

import type { Deck, Rom, Zoom } from '../../emulator/host.ts';
import type { CaseMaker } from '../cases/case.ts';
import type { Controls } from '../input/controls.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import { h, matches } from '../page/dom.ts';
import { CloseUpView } from '../screen/close-up.ts';
import { casedScale, fillScale, type Size, wholeScale } from '../screen/fit.ts';
import { Monitor } from '../screen/monitor.ts';
import type { TerminalView } from '../screen/terminal.ts';
import { TextLayer } from '../screen/text-layer.ts';
import { ActionBar } from './actions.ts';
import { usesFinger } from './host.ts';

export interface StageSetup {
  readonly rom: Rom;
  readonly maker: CaseMaker;
  readonly controls: Controls;
  readonly signal: AbortSignal;
  /** Moves the focus on from the screen. */
  leave(): void;
}

/** A finger that lands this near the display, in CSS pixels, meant its edge. */
const NEAR_MISS = 12;
const CASE_MARGIN = 16;

export class Stage {
  readonly element: HTMLElement;
  readonly monitor: Monitor;
  readonly closeUp: CloseUpView;
  readonly #actions: ActionBar;
  readonly #text: TextLayer;
  readonly #field: HTMLElement;
  readonly #inGesture: () => boolean;
  #terminal: TerminalView | undefined;
  #seen: { deck: Deck; changes: number; announce: boolean } | undefined;
  #region: Zoom | undefined;
  /** Undefined while the machine is in its case. */
  #bare: { scale: number; room: Size } | undefined;

  constructor({ rom, maker, controls, signal, leave }: StageSetup) {
    const key: Controls['key'] = (name, down) => {
      this.monitor.case.keyboard.mirror(name, down);
      controls.key(name, down);
    };
    const monitor = new Monitor(rom.machine, maker, key);
    const { machine, screen } = monitor;
    const { glass, head } = monitor.case;
    this.monitor = monitor;
    this.closeUp = new CloseUpView(monitor);
    this.#actions = new ActionBar(controls, machine.pointer !== 'none');
    this.#text = new TextLayer(machine);
    this.#field = listenToKeyboard({
      label: `${rom.title} screen`,
      needs: monitor.case,
      controls: { key },
      signal,
      leave,
      isEditing: () => this.#seen?.deck.isEditing() ?? false,
    });
    this.#inGesture = listenToPointer(glass, {
      controls,
      mouse: machine.pointer === 'mouse',
      display: machine,
      displayUnder: (event) => this.#displayUnder(event),
      confined: () => this.#bare !== undefined,
    });

    monitor.onStale = () => this.#forget();
    screen.append(this.#field, this.#text.items);
    glass.append(this.closeUp.element);
    if (!machine.characterScreen)
      glass.append(h('p', { class: 'advice' }, 'Turn the phone sideways for a larger screen.'));
    head.after(this.#actions.element);
    this.element = h('main', { class: 'stage' }, monitor.element, this.#text.description, this.#text.announcer);

    monitor.element.addEventListener('pointerdown', () => this.focus());
    // Otherwise a press on the case would take the focus away again.
    monitor.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.#field.addEventListener('blur', () => screen.classList.add('ringed'));
    signal.addEventListener('abort', () => this.#terminal?.close());
  }

  get inTerminal(): boolean {
    return this.#terminal !== undefined;
  }

  /** Where the display lies on the page: the whole of it, then its close-up if there is one. */
  get places(): DOMRect[] {
    const whole = this.#terminal?.place ?? this.monitor.screen.getBoundingClientRect();
    return this.closeUp.shown ? [whole, this.closeUp.place] : [whole];
  }

  focus(): void {
    this.#field.focus({ preventScroll: true });
    this.monitor.screen.classList.remove('ringed');
  }

  async useTerminal(wanted: boolean): Promise<void> {
    const view = wanted ? await import('../screen/terminal.ts') : undefined;
    this.#terminal?.close();
    this.#terminal = view && new view.TerminalView(this.monitor.screen);
    this.#forget();
  }

  /** The scale at which the machine would stand in its case, if there is room for that. */
  casedScale(room: Size): number | undefined {
    const height = room.height - CASE_MARGIN - (usesFinger() ? ActionBar.HEIGHT : 0);
    return casedScale(this.monitor.machine, this.monitor.case.size, { width: room.width, height }, devicePixelRatio);
  }

  /** With no scale the case gives way, and the display takes the room that is left. */
  arrange(scale: number | undefined): void {
    const { monitor } = this;
    monitor.setCased(scale !== undefined);
    monitor.element.classList.toggle('fingered', usesFinger());
    this.#bare = scale === undefined ? this.#fitBare() : undefined;
    monitor.setScale(scale ?? this.#bare?.scale ?? 1);
    this.#terminal?.resize();
    this.#arrangeCloseUp();
  }

  /** Costs nothing while the deck has not changed. `announce` is false while the tape is racing or winding. */
  show(deck: Deck, announce: boolean): void {
    const changes = deck.changes();
    if (this.#seen?.deck !== deck || this.#seen.changes !== changes || this.#seen.announce !== announce) {
      this.#seen = { deck, changes, announce };
      if (this.monitor.show(deck.picture())) this.closeUp.draw();
      this.#terminal?.show(deck.cells() ?? []);
      this.#text.show(deck.text(), deck.describe(), announce);
      this.#actions.show(deck.actions());
      this.#region = deck.zoom();
    }
    const drawsPointer = this.monitor.case.drawsPointer && deck.live && !deck.failure && !this.#terminal;
    this.monitor.screen.classList.toggle('own-pointer', !!drawsPointer && deck.header.options.pointer !== 'finger');
    // Nothing may move under a finger that is down.
    if (!this.#inGesture()) this.#arrangeCloseUp();
  }

  #forget(): void {
    this.#seen = undefined;
  }

  #fitBare(): { scale: number; room: Size } {
    const { machine, case: housing } = this.monitor;
    const { width, height } = housing.head.getBoundingClientRect();
    const room = { width, height };
    const whole = matches('(pointer: coarse)') ? 0 : wholeScale(machine, room, devicePixelRatio);
    return { room, scale: whole || fillScale(machine, room) };
  }

  #arrangeCloseUp(): void {
    const region = this.#bare && usesFinger() && !this.#terminal ? this.#region : undefined;
    this.closeUp.arrange(region, this.#bare?.scale ?? 1, this.#bare?.room ?? this.monitor.machine);
  }

  #displayUnder({ target, clientX, clientY }: PointerEvent): DOMRect | undefined {
    if (this.monitor.machine.pointer === 'none') return undefined;
    const [whole, magnified] = this.places;
    if (!this.#bare) return whole;
    const isNear = ({ left, right, top, bottom }: DOMRect): boolean =>
      Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= NEAR_MISS;
    const inItsPlace = this.monitor.case.glass.classList.contains('magnified');
    if (!inItsPlace && this.monitor.screen.contains(target as Node)) return whole;
    if (magnified && isNear(this.closeUp.element.getBoundingClientRect())) return magnified;
    return whole && !inItsPlace && isNear(whole) ? whole : undefined;
  }
}
