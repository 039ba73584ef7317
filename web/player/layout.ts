// Roomy or compact. In the compact layout the case gives way, and tabs show one panel at a time.

import { button, h, matches } from '../page/dom.ts';
import { onPixelRatioChange } from '../page/frames.ts';
import { EMBEDDED } from '../page/routes.ts';
import type { Stage } from './stage.ts';

const PANELS = { keys: 'Keys', tape: 'Tape', help: 'How to play' } as const;
export type Panel = keyof typeof PANELS;

/** The first three are also in the style sheets. */
const BAR_HEIGHT = 52;
const SIDE_WIDTH = 368;
const SIDE_BESIDE_FROM = 1100;
const LOWEST_ROOMY = 500;
/** Windows with room for the keys under a display that fills the width, and under a close-up too. */
const TALL = 640;
const VERY_TALL = 780;

export class Layout {
  readonly tabs: HTMLElement;
  readonly #root: HTMLElement;
  readonly #stage: Stage;
  readonly #buttons = new Map<Panel, HTMLButtonElement>();
  /** Undefined until the visitor has chosen; null if they chose none. */
  #chosen: Panel | null | undefined;

  constructor(root: HTMLElement, stage: Stage, signal: AbortSignal) {
    this.#root = root;
    this.#stage = stage;
    for (const [panel, label] of Object.entries(PANELS) as [Panel, string][]) {
      const toggle = (): void => this.choose(root.dataset.panel === panel ? null : panel);
      this.#buttons.set(panel, button(label, toggle, 'tab'));
    }
    this.tabs = h('nav', { class: 'tabs', 'aria-label': 'Panels' }, ...this.#buttons.values());

    const arrange = (): void => this.arrange();
    // A ribbon or a panel changes the room for a bare display, with no change in the window.
    const observer = new ResizeObserver(() => root.classList.contains('compact') && stage.arrange(undefined));
    observer.observe(stage.monitor.case.head);
    signal.addEventListener('abort', () => observer.disconnect());
    addEventListener('resize', arrange, { signal });
    document.addEventListener('fullscreenchange', arrange, { signal });
    onPixelRatioChange(arrange, signal);
  }

  choose(panel: Panel | null): void {
    this.#chosen = panel;
    this.arrange();
  }

  arrange(): void {
    const width = document.documentElement.clientWidth - (innerWidth >= SIDE_BESIDE_FROM ? SIDE_WIDTH : 0);
    const displayOnly = EMBEDDED || document.fullscreenElement !== null || innerHeight < LOWEST_ROOMY;
    const scale = displayOnly ? undefined : this.#stage.casedScale({ width, height: innerHeight - BAR_HEIGHT });
    this.#root.classList.toggle('compact', scale === undefined);

    const panel = this.#chosen === undefined ? this.#usualPanel() : this.#chosen;
    this.#root.dataset.panel = panel ?? 'none';
    for (const [own, tab] of this.#buttons) tab.setAttribute('aria-pressed', String(own === panel));
    this.#stage.arrange(scale);
  }

  /** The keys, unless the visitor has a keyboard or a pointer needs all the height there is. */
  #usualPanel(): Panel | null {
    const { pointer, characterScreen } = this.#stage.monitor.machine;
    const hasRoom = matches('(orientation: portrait)') && innerHeight >= (characterScreen ? TALL : VERY_TALL);
    return matches('(pointer: coarse)') && (pointer === 'none' || hasRoom) ? 'keys' : null;
  }
}
