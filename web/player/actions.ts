// The game's actions, as buttons for a finger.

import type { Action } from '../../emulator/host.ts';
import { type Controls, tap } from '../input/controls.ts';
import { button, h } from '../page/dom.ts';

export class ActionBar {
  static readonly HEIGHT = 52;
  readonly element = h('div', { class: 'actions', role: 'group', 'aria-label': 'Actions' });
  readonly #controls: Controls;
  /** By key and label, so that a button which stays is not replaced under a finger. */
  #buttons = new Map<string, HTMLButtonElement>();

  /** Once it has appeared the bar keeps its room, so that the display does not jump. */
  constructor(controls: Controls, expected: boolean) {
    this.#controls = controls;
    this.element.hidden = !expected;
  }

  show(actions: readonly Action[]): void {
    const names = actions.map(({ key, label }) => `${key} ${label}`);
    if (names.join('\n') === [...this.#buttons.keys()].join('\n')) return;
    const made = actions.map(({ key, label }, at): [string, HTMLButtonElement] => {
      const name = names[at] ?? '';
      return [name, this.#buttons.get(name) ?? button(label, () => tap(this.#controls, key))];
    });
    this.#buttons = new Map(made);
    this.element.replaceChildren(...this.#buttons.values());
    this.element.hidden = false;
  }
}
